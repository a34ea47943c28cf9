// A lecture course with made-up answers and marks, the same on every run. Store it with `seedClass`.
import type { KeyPoint } from '../../src/classroom/types';
import { Random } from '../../src/common/random';
import { sigmoid } from '../../src/statistics/sigmoid';
import type { SeedClass } from './seed-class';

type SeedQuestion = SeedClass['assignments'][number]['questions'][number];

const GIVEN_NAMES =
  `Ada Bao Chloé Dmitri Émile Fatima Gustavo Hana Imani José Kofi Łucja Mei Noor Oğuz Priya Quentin Rosa
  Søren Tomás Uma Viktor Wanjiru Ximena Yusuf Zoë Aroha Björn`.split(/\s+/);
const FAMILY_NAMES =
  `Abara Bianchi Çelik Dubois Eriksen Fernández García Haddad Ivanova Jansen Kowalski López Müller Nguyễn
  O’Brien Patel Quispe Rossi Sato Tanaka Usman Varga Wang Xu Yilmaz Zhang Novák Okafor Silva`.split(/\s+/);
const SKILLS = ['Photosynthesis', 'Respiration', 'Enzymes', 'Cells'];
const IDEAS = ['light gives the energy', 'water and carbon dioxide are used', 'sugar and oxygen are made'];
const FILLER = 'soil roots leaves food heat air grow green sun because take in give out plants cells'.split(' ');
const OPTIONS = ['A', 'B', 'C', 'D'];
const SECTION_COUNT = 4;

/** The lists' lengths share no factor, so the first 812 names all differ. */
function studentAt(place: number): SeedClass['students'][number] {
  return {
    name: `${GIVEN_NAMES[place % GIVEN_NAMES.length]} ${FAMILY_NAMES[place % FAMILY_NAMES.length]}`,
    number: String(240_001 + place),
    email: `s${240_001 + place}@example.edu`,
    section: `Lab ${(place % SECTION_COUNT) + 1}`,
  };
}

/** By turns it is marked by key points, by a verdict, by typed points, and as a choice. An absent student has no ability. */
function questionAt(place: number, abilities: (number | null)[], random: Random): SeedQuestion {
  const style = (['ticks', 'verdict', 'points', 'choice'] as const)[place % 4];
  const difficulty = random.normal() * 0.7 - 0.6;
  const rubric = IDEAS.map((text, at): KeyPoint => ({ id: `k${at + 1}`, text, points: 1, key: 'asd'[at] }));

  const answers = abilities.map((ability): SeedQuestion['answers'][number] => {
    if (ability === null) return null;
    if (random.chance(0.02)) return '';
    const knows = (): boolean => random.chance(sigmoid(1.3 * ability - difficulty));
    if (style === 'choice') {
      const text = knows() ? OPTIONS[0] : OPTIONS[1 + random.below(3)];
      return { text, mark: text === OPTIONS[0] ? 'correct' : 'incorrect', origin: 'rule' };
    }
    const made = rubric.filter(knows);
    const filler = random.shuffled(FILLER).slice(0, 4 + random.below(10));
    const text = [...made.map((point) => point.text), filler.join(' ')].join(', ');
    if (style === 'ticks') return { text, keyPoints: made.map(({ id }) => id) };
    if (style === 'points') return { text, points: [0, 1.5, 3, 5][made.length] };
    return { text, mark: (['incorrect', 'partial', 'partial', 'correct'] as const)[made.length] };
  });

  const skills = [SKILLS[place % SKILLS.length]];
  if (style === 'choice') {
    const text = `Which gas does plant ${place + 1} give out in light?\nA) oxygen\nB) nitrogen\nC) methane\nD) helium`;
    return { text, points: 1, references: [OPTIONS[0]], kind: { name: 'choice' }, skills, answers };
  }
  return {
    text: `How does plant ${place + 1} get its food?`,
    points: { ticks: 3, verdict: 2, points: 5 }[style],
    references: [IDEAS.join(', ')],
    rubric: style === 'ticks' ? rubric : [],
    skills,
    answers,
  };
}

/** Every answer is marked. About 2% of the students are absent from an assignment, and 2% of the answers are blank. */
export function largeClass({ students = 700, questions = 10, assignments = 1 } = {}): SeedClass {
  const random = new Random('large-class');
  const abilities = Array.from({ length: students }, () => random.normal());
  return {
    students: abilities.map((_, place) => studentAt(place)),
    assignments: Array.from({ length: assignments }, () => {
      const present = abilities.map((ability) => (random.chance(0.02) ? null : ability));
      return { questions: Array.from({ length: questions }, (_, place) => questionAt(place, present, random)) };
    }),
  };
}
