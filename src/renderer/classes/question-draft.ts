import type { ClassQuestion, KeyPoint } from '../../api/types';
import { BrowserStore } from '../shared/browser-store';

/** The boxes of a question's form. An empty number box holds null. */
export interface QuestionForm {
  text: string;
  points: number | null;
  references: string[];
  skills: string[];
  /** A skill that is still being typed. */
  newSkill: string;
  rubric: KeyPoint[];
}

export function formOf({ text, points, references, skills, rubric }: ClassQuestion): QuestionForm {
  return { text, points, references: references.length > 0 ? references : [''], skills, newSkill: '', rubric };
}

/** The boxes of `form` that differ from `saved`, or nothing. */
export function changesIn(form: QuestionForm, saved: QuestionForm): Partial<QuestionForm> | undefined {
  const changed = Object.entries(form).filter(
    ([box, value]) => JSON.stringify(value) !== JSON.stringify(saved[box as keyof QuestionForm]),
  );
  return changed.length > 0 ? Object.fromEntries(changed) : undefined;
}

/** What has been typed and neither saved nor cancelled. It outlasts Esc, a reload and a refusal to save. */
export const draftOf = ({ assignmentId, id }: ClassQuestion): BrowserStore<Partial<QuestionForm>> =>
  new BrowserStore(`question ${assignmentId} ${id}`);
