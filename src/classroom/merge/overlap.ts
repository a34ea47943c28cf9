import type { Submissions } from '../../answers/types';
import { isMaskedCopy } from '../privacy/masks';
import type { AssignmentRecord } from '../types';
import { numberShown, withoutNotation } from './earlier-reading';

/** Written answers by student id. */
export type Texts = Map<number, string>;

/** Exports of one answer differ in their line breaks and in how accents are encoded. */
export const comparable = (text: string): string => text.normalize().replace(/\s+/g, ' ').trim();

/** A deleted student's name is masked in what is stored, and importing again must not bring it back. */
export const isSameText = (stored: string, incoming: string): boolean =>
  stored === incoming || isMaskedCopy(stored, incoming);

/** Close enough to tell which question a column of answers is for, whichever version of Tracemark read it. */
const roughly = (text: string): string => numberShown(withoutNotation(comparable(text)));

export function storedTexts({ questions, answers }: AssignmentRecord): Map<number, Texts> {
  const texts = new Map(questions.map(({ id }): [number, Texts] => [id, new Map()]));
  for (const { questionId, studentId, status, text } of answers) {
    if (status === 'answered') texts.get(questionId)?.set(studentId, roughly(text));
  }
  return texts;
}

/** For each question of the files, what the students who are already in the class wrote. */
export function incomingTexts({ questions, answers }: Submissions, studentIds: readonly (number | null)[]): Texts[] {
  const texts = questions.map((): Texts => new Map());
  for (const { question, student, status, text } of answers) {
    const id = studentIds[student];
    if (id !== null && status === 'answered') texts[question].set(id, roughly(text));
  }
  return texts;
}

/** How many students wrote in both, how many of those wrote the same, and how many different texts those are. */
export function overlapOf(stored: Texts, incoming: Texts): { shared: number; same: number; distinct: number } {
  const shared = [...incoming].filter(([student]) => stored.has(student));
  const same = shared.filter(([student, text]) => isSameText(stored.get(student) as string, text));
  return { shared: shared.length, same: same.length, distinct: new Set(same.map(([, text]) => text)).size };
}
