// Questions that ask for a name or an identifier. A form's name column is often imported as one.
import { groupBy } from '../../common/group-by';
import type { ClassAnswer, ClassQuestion, ClassRecord } from '../types';
import { wordsIn } from './words';

export type AskedFor = 'own-name' | 'other-name' | 'identifier';

/** A longer answer says more than a name, so it is searched word by word. */
const MOST_WORDS = 6;

const WORDINGS: [AskedFor, RegExp][] = [
  ['other-name', /\b(partner|teammate|classmate|teacher|tutor|parent|member)s?( s)? names?\b/],
  ['other-name', /\bnames? of your (\w+ )?(partner|team|group|classmate|teacher|tutor|parent)/],
  ['other-name', /\bwho (did you work with|(is|are|was|were) (in )?your (\w+ )?(partner|team|group|teacher))/],
  ['own-name', /\b(your|student|student s|pupil|first|last|family|given|preferred) (full )?names?\b(?! (of|for)\b)/],
  ['own-name', /\b(your (sur|nick|fore)name|who are you|what are you called|sign here)\b/],
  ['own-name', /^(full )?(name|surname|nickname|naam|namn|navn|nimi|nom|prenom|nome|nombre|imie|имя|фио|姓名|氏名)$/],
  ['own-name', /\b((dein|ihr|deinen|ihren) namen?|vorname|nachname|(ton|votre) nom|prenom|(tu|su) nombre)\b/],
  ['own-name', /\b(apellidos?|cognome|seu nome|sobrenome|nazwisko|achternaam|wie heisst du|como te llamas)\b/],
  ['identifier', /\b(student|candidate|roll|registration|matriculation) (id|number|no)\b/],
  ['identifier', /\byour (school )?(e ?mail|login|username|id|phone|mobile)\b/],
];

const keysOf = (text: string): string[] => wordsIn(text).map(({ key }) => key);

function askedFor(question: ClassQuestion, answers: ClassAnswer[], nameOf: Map<number, string>): AskedFor | undefined {
  const signed = answers.filter(({ studentId, text }) => {
    const ownName = keysOf(nameOf.get(studentId) ?? '').filter((key) => /\p{L}{2}/u.test(key));
    const keys = keysOf(text);
    return keys.length > 0 && keys.filter((key) => ownName.includes(key)).length * 2 >= keys.length;
  });
  if (signed.length > 1 && signed.length * 2 > answers.length && question.references.length === 0) return 'own-name';
  const wording = keysOf(question.text || question.label).join(' ');
  return WORDINGS.find(([, pattern]) => pattern.test(wording))?.[0];
}

export const isShort = (text: string): boolean => wordsIn(text).length <= MOST_WORDS;

/** What each such question asks for, by its id. It goes by the wording, or by students giving their own names. */
export function nameQuestions({ students, assignments }: ClassRecord): Map<number, AskedFor> {
  const nameOf = new Map(students.map(({ id, name, email }) => [id, name || email.split('@')[0]]));
  const found = new Map<number, AskedFor>();
  for (const { questions, answers } of assignments) {
    const written = groupBy(
      answers.filter(({ status }) => status === 'answered'),
      ({ questionId }) => questionId,
    );
    for (const question of questions) {
      const own = written.get(question.id) ?? [];
      const short = own.filter(({ text }) => isShort(text));
      const asked = short.length * 2 >= own.length && askedFor(question, short, nameOf);
      if (asked) found.set(question.id, asked);
    }
  }
  return found;
}
