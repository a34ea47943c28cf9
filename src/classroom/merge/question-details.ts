import type { SubmittedQuestion } from '../../answers/types';
import type { QuestionDetails } from '../types';

const DEFAULT_POINTS = 1;

/** "Quiz", or else "Quiz (2)", "Quiz (3)" and so on. */
export function unusedName(wanted: string, taken: readonly string[]): string {
  let name = wanted;
  for (let copy = 2; taken.includes(name); copy++) name = `${wanted} (${copy})`;
  return name;
}

export function newQuestion(question: SubmittedQuestion, takenLabels: readonly string[]): QuestionDetails {
  const { label, text, points, references, skills } = question;
  return {
    label: unusedName(label, takenLabels),
    text,
    points: points ?? DEFAULT_POINTS,
    references,
    skills,
    rubric: [],
  };
}

/**
 * What a file adds to a stored question. A file of answers only fills gaps, so that it never undoes the teacher's edits.
 * A table of questions, imported by itself, also sets the text and points, and adds to the references and skills.
 */
export function additionsTo(
  stored: QuestionDetails,
  { text, points, ...lists }: SubmittedQuestion,
  { tableAlone, marked }: { tableAlone: boolean; marked: boolean },
): Partial<QuestionDetails> {
  const change: Partial<QuestionDetails> = {};
  if (text && text !== stored.text && (tableAlone || !stored.text)) change.text = text;
  const pointsOpen = tableAlone || (stored.points === DEFAULT_POINTS && !marked);
  if (pointsOpen && points !== null && points !== stored.points) change.points = points;
  for (const list of ['references', 'skills'] as const) {
    const joined = [...new Set([...stored[list], ...lists[list]])];
    if (joined.length > stored[list].length && (tableAlone || stored[list].length === 0)) change[list] = joined;
  }
  return change;
}
