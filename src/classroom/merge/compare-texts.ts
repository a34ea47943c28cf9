// Compares the text of stored answers and questions with that of the files.
import type { Submissions } from '../../answers/types';
import { isMaskedCopy } from '../privacy/masks';
import type { AssignmentRecord } from '../types';
import { asPlainNumber, withoutNotation } from './legacy-text';
import type { StudentIds } from './types';

type TextsByStudent = Map<number, string>;

/** Exports of one answer differ in their line breaks and in how accents are encoded. */
export const normalised = (text: string): string => text.normalize().replace(/\s+/g, ' ').trim();

/** A deleted student's name is masked in what is stored, and importing again must not bring it back. */
export const isSameText = (stored: string, incoming: string): boolean =>
  stored === incoming || isMaskedCopy(stored, incoming);

/** Close enough to tell which question a column of answers is for, whichever version of Tracemark read it. */
const looseKeyOf = (text: string): string => asPlainNumber(withoutNotation(normalised(text)));

export function storedTexts({ questions, answers }: AssignmentRecord): Map<number, TextsByStudent> {
  const texts = new Map(questions.map(({ id }): [number, TextsByStudent] => [id, new Map()]));
  for (const { questionId, studentId, status, text } of answers) {
    if (status === 'answered') texts.get(questionId)?.set(studentId, looseKeyOf(text));
  }
  return texts;
}

/** For each question of the files, what the students who are already in the class wrote. */
export function incomingTexts({ questions, answers }: Submissions, studentIds: StudentIds): TextsByStudent[] {
  const texts = questions.map((): TextsByStudent => new Map());
  for (const { question, student, status, text } of answers) {
    const id = studentIds[student];
    if (id !== null && status === 'answered') texts[question].set(id, looseKeyOf(text));
  }
  return texts;
}

/** How many students wrote in both, how many of those wrote the same, and how many different texts those are. */
export function overlapOf(
  stored: TextsByStudent,
  incoming: TextsByStudent,
): { inBoth: number; same: number; distinct: number } {
  const inBoth = [...incoming].filter(([student]) => stored.has(student));
  const same = inBoth.filter(([student, text]) => isSameText(stored.get(student) as string, text));
  return { inBoth: inBoth.length, same: same.length, distinct: new Set(same.map(([, text]) => text)).size };
}
