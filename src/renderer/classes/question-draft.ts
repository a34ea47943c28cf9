import type { ClassQuestion, DraftBoxes, KeyPoint, QuestionKind, QuestionPolicies } from '../../api/types';
import { api } from '../connection';
import { attempt } from '../shared/toasts.svelte';
import { workspace } from '../shared/workspace.svelte';

/** The boxes of a question's form. An empty number box holds null. */
interface QuestionForm extends Required<QuestionPolicies> {
  text: string;
  points: number | null;
  references: string[];
  skills: string[];
  /** A skill that is still being typed. */
  newSkill: string;
  rubric: KeyPoint[];
  /** Null until the teacher chooses a kind or changes a setting. */
  kind: QuestionKind | null;
}

export function formOf(question: ClassQuestion): QuestionForm {
  const { text, points, references, skills, rubric, rightOrWrong = false, bonus = false, voided = false } = question;
  return {
    text,
    points,
    references: references.length > 0 ? references : [''],
    skills,
    newSkill: '',
    kind: null,
    rubric,
    rightOrWrong,
    bonus,
    voided,
  };
}

/** The boxes of `form` that differ from `saved`, or nothing. */
export function changesIn(form: QuestionForm, saved: QuestionForm): Partial<QuestionForm> | undefined {
  const changed = Object.entries(form).filter(
    ([box, value]) => JSON.stringify(value) !== JSON.stringify(saved[box as keyof QuestionForm]),
  );
  return changed.length > 0 ? Object.fromEntries(changed) : undefined;
}

/** What has been typed and neither saved nor cancelled. It outlasts Esc, a reload, a refusal to save and closing the app. */
export class QuestionDraft {
  constructor(private readonly question: ClassQuestion) {}

  /** References that the question has gained or lost since the draft was typed are added or removed. */
  read(): Partial<QuestionForm> | undefined {
    const kept = workspace.questionDrafts[this.question.id];
    if (!kept?.references) return kept;
    const { references: typed, savedReferences: before = [], ...boxes } = kept;
    const now = this.question.references;
    const references = [
      ...typed.filter((text) => now.includes(text) || !before.includes(text)),
      ...now.filter((text) => !before.includes(text) && !typed.includes(text)),
    ];
    return { ...boxes, references: references.length > 0 ? references : [''] };
  }

  write(form: QuestionForm): void {
    const changes = changesIn(form, formOf(this.question));
    this.keep(changes?.references ? { ...changes, savedReferences: this.question.references } : changes);
  }

  forget(): void {
    this.keep(undefined);
  }

  private keep(boxes: DraftBoxes | undefined): void {
    const { id } = this.question;
    if (!boxes && !workspace.questionDrafts[id]) return;
    workspace.questionDrafts[id] = boxes;
    void attempt(() => api.questions.keepDraft({ id, boxes }));
  }
}
