import type { Identity } from '../../../src/answers/students/identity';
import type { ClassRecord } from '../../../src/classroom/types';
import { type SeedClass, seedClass } from '../../support/seed-class';
import { temporaryFolder } from '../../support/temporary-folder';

export const correct = (text: string) => ({ text, mark: 'correct' as const });
export const partial = (text: string) => ({ text, mark: 'partial' as const });
export const incorrect = (text: string) => ({ text, mark: 'incorrect' as const });

const student = (name: string, login: string, number: string): Partial<Identity> => ({
  name,
  login,
  number,
  email: `${login}@example.edu`,
});

/** Five of the eight in the fixtures: three fully marked, of whom one left a blank; one not yet marked; one absent. */
export const SCIENCE: SeedClass = {
  students: [
    student('Søren Kjær', 'skjaer', '00456'),
    student('José Muñoz', 'jmunoz', '00417'),
    student('Дарья Орлова', 'dorlova', '00442'),
    student('Šárka Novotná', 'snovotna', '00460'),
    student('Thảo Nguyễn', 'tnguyen', '00475'),
  ],
  assignments: [
    {
      name: 'Science check 3',
      questions: [
        {
          text: 'Why does a metal spoon feel colder than a wooden spoon?',
          points: 2,
          references: ['Metal conducts heat away from the hand faster than wood does.'],
          skills: ['Heat'],
          answers: [
            correct('Metal carries heat away from my hand faster than wood.'),
            partial('Metal is a better conductor so heat leaves your hand more quickly.'),
            { ...partial('Because metal is a conductor & wood isn’t.'), points: 0.5 },
            correct('wood is an insulater so your hand keeps its heat'),
            null,
          ],
        },
        {
          text: 'A cart travels 36 m in 3 s. Give its speed.',
          points: 3,
          references: ['12 m/s, found by dividing the distance by the time.'],
          skills: ['Speed', 'Division'],
          answers: [
            correct('=36/3 so 12 m/s'),
            { ...incorrect('0012'), origin: 'accepted' },
            '',
            '<b>speed</b> is distance over time',
            null,
          ],
        },
      ],
    },
  ],
};

const records = new Map<SeedClass, ClassRecord>();

export function recordOf(seed: SeedClass) {
  if (!records.has(seed)) records.set(seed, seedClass(temporaryFolder(), seed));
  return structuredClone(records.get(seed)!);
}

/** `comments` go on the first question, by the student's position. */
export function bookOf(seed: SeedClass = SCIENCE, comments: Record<number, string> = {}) {
  const { name, students, assignments } = recordOf(seed);
  const [assignment] = assignments;
  for (const [place, text] of Object.entries(comments)) {
    const answer = assignment.answers[Number(place)];
    answer.commentIds.push(answer.id);
    assignment.comments.push({ id: answer.id, questionId: answer.questionId, text });
  }
  return { className: name, students, assignment, leftOut: [], missedAsZero: false };
}
