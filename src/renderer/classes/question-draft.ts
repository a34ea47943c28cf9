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

interface KeptForm extends Omit<Partial<QuestionForm>, 'references'> {
  /** A saved reference may be a student's answer, which must go when they do. So only its fingerprint is kept. */
  references?: { boxes: (string | number)[]; saved: number[] };
}

const fingerprintOf = (text: string): number =>
  [...text].reduce((sum, letter) => (Math.imul(sum, 31) + (letter.codePointAt(0) ?? 0)) | 0, 0);

/** What has been typed and neither saved nor cancelled. It outlasts Esc, a reload and a refusal to save. */
export class QuestionDraft {
  readonly #store: BrowserStore<KeptForm>;

  constructor(private readonly question: ClassQuestion) {
    this.#store = new BrowserStore(`question ${question.assignmentId} ${question.id}`);
  }

  /** With the references that the question has gained since, and without those that it has lost. */
  read(): Partial<QuestionForm> | undefined {
    const kept = this.#store.read();
    if (!kept?.references) return kept as Partial<QuestionForm> | undefined;
    const { boxes, saved } = kept.references;
    const now = this.question.references;
    const references = [
      ...boxes.flatMap((box) => (typeof box === 'string' ? box : now.filter((text) => fingerprintOf(text) === box))),
      ...now.filter((text) => !saved.includes(fingerprintOf(text))),
    ];
    return { ...kept, references: references.length > 0 ? references : [''] };
  }

  write(form: QuestionForm): void {
    const changes = changesIn(form, formOf(this.question));
    if (!changes) return this.forget();
    const now = this.question.references;
    const boxes = changes.references?.map((text) => (now.includes(text) ? fingerprintOf(text) : text));
    this.#store.write({ ...changes, references: boxes && { boxes, saved: now.map(fingerprintOf) } });
  }

  forget(): void {
    this.#store.forget();
  }
}
