import type {
  AnswerStatus,
  ClassQuestion,
  Comment,
  MarkingOutcome,
  MarkingSheet,
  ScoredMarking,
} from '../../api/types';
import { api, connectionLost } from '../connection';
import { messageOf } from '../shared/format';
import { showToast } from '../shared/toasts.svelte';

export class Answer {
  readonly id: number;
  readonly studentId: number;
  readonly status: AnswerStatus;
  readonly text: string;
  /** What the screen shows, which runs ahead of `saved` while saves are under way. */
  marking: ScoredMarking;
  saved: ScoredMarking;
  savesUnderWay = 0;

  constructor({ studentId, status, text, ...marking }: MarkingSheet['answers'][number]) {
    this.id = marking.id;
    this.studentId = studentId;
    this.status = status;
    this.text = text;
    this.marking = $state.raw(marking);
    this.saved = marking;
  }
}

export type Direction = 'undo' | 'redo';
type Changes = [Answer, Partial<ScoredMarking>][];
type Save = () => Promise<MarkingOutcome | null>;

export interface Change {
  kind: MarkingOutcome['kind'];
  answers: Answer[];
  /** What the save will do to an answer. It must change every one of them. */
  foresee(answer: Answer): Partial<ScoredMarking>;
  save: Save;
  /** Takes back, or does again, something that the workspace's history does not hold. */
  alongside?: (direction: Direction) => Promise<void>;
}

type Step = Pick<Change, 'kind' | 'answers' | 'alongside'> & Record<Direction, Changes>;

interface Listener {
  regrouped(answer: Answer): void;
  saved(): void;
}

let connected = true;
void connectionLost.then(() => (connected = false));

/** One question's answers and marks. A change shows at once, is saved in its turn, and is taken back if that fails. */
export class Sheet {
  question: ClassQuestion;
  comments: Comment[];
  /** Of the written answers. */
  unmarked = $state(0);
  saving = $state(0);
  readonly answers: Answer[];
  readonly written: Answer[];
  readonly #byId: Record<number, Answer | undefined>;
  readonly #listener: Listener;
  #saves: Promise<unknown> = Promise.resolve();
  /** The ends of the workspace's history, as far as they are known here, so that undo need not wait for it. */
  #steps: Record<Direction, Step[]> = { undo: [], redo: [] };
  #failures = 0;

  constructor({ question, answers, comments }: MarkingSheet, listener: Listener) {
    this.question = $state.raw(question);
    this.comments = $state.raw(comments);
    this.answers = answers.map((answer) => new Answer(answer));
    this.written = this.answers.filter(({ status }) => status === 'answered');
    this.unmarked = this.written.filter(({ saved }) => !saved.given).length;
    this.#byId = Object.fromEntries(this.answers.map((answer) => [answer.id, answer]));
    this.#listener = listener;
  }

  /** Leaves out any that were imported after the question was opened. */
  find(ids: readonly number[]): Answer[] {
    return ids.map((id) => this.#byId[id]).filter((answer) => answer !== undefined);
  }

  /** Resolves when every change so far has been saved or has failed. */
  async settled(): Promise<void> {
    await this.#saves;
  }

  change({ foresee, save, ...step }: Change): void {
    const undo: Changes = step.answers.map((answer) => [answer, answer.marking]);
    const redo: Changes = step.answers.map((answer) => [answer, foresee(answer)]);
    this.#steps.undo.push({ ...step, undo, redo });
    this.#steps.redo = [];
    this.#send(redo, save);
  }

  /** Undoes or redoes a change that was made here, if one is next. */
  retrace(direction: Direction): Pick<Step, 'kind' | 'answers'> | undefined {
    const step = this.#steps[direction].pop();
    if (!step) return undefined;
    this.#steps[direction === 'undo' ? 'redo' : 'undo'].push(step);
    const failures = this.#failures;
    this.#send(step[direction], async () => {
      // The change itself may be the one that failed, and an earlier one would then be undone in its place.
      if (failures !== this.#failures) return null;
      await step.alongside?.(direction);
      return api.marks[direction]({ assignmentId: this.question.assignmentId });
    });
    return step;
  }

  /** For a change whose result cannot be foreseen. */
  async changeAndWait<Outcome extends MarkingOutcome | null>(save: () => Promise<Outcome>): Promise<Outcome> {
    await this.settled();
    const outcome = await save();
    if (outcome) {
      this.#steps = { undo: [], redo: [] };
      this.#absorb(outcome.answers);
      if (outcome.kind.endsWith('comment')) this.comments = await api.comments.list({ questionId: this.question.id });
    }
    return outcome;
  }

  /** After the question has been edited, which can change what each mark earns. */
  async reload(): Promise<void> {
    await this.settled();
    const { question, answers } = await api.marks.sheet({ questionId: this.question.id });
    this.question = question;
    this.#steps = { undo: [], redo: [] };
    this.#absorb(answers);
  }

  #send(changes: Changes, save: Save): void {
    for (const [answer, change] of changes) {
      answer.savesUnderWay++;
      this.#show(answer, { ...answer.marking, ...change });
    }
    this.saving++;
    this.#saves = this.#saves.then(async () => {
      const outcome = await this.#attempt(save);
      for (const [answer] of changes) answer.savesUnderWay--;
      this.#absorb(outcome?.answers ?? []);
      for (const [answer] of changes) if (answer.savesUnderWay === 0) this.#show(answer, answer.saved);
      this.saving--;
    });
  }

  async #attempt(save: Save): ReturnType<Save> {
    try {
      // A closed socket takes a call and never answers.
      if (!connected) throw new Error('Tracemark is no longer running.');
      return await save();
    } catch (error) {
      this.#failures++;
      this.#steps = { undo: [], redo: [] };
      showToast({ tone: 'danger', message: `A change was not saved, and has been taken back. ${messageOf(error)}` });
      return null;
    }
  }

  #absorb(markings: ScoredMarking[]): void {
    for (const marking of markings) {
      const answer = this.#byId[marking.id];
      if (!answer) continue;
      answer.saved = marking;
      if (answer.savesUnderWay === 0) this.#show(answer, marking);
    }
    if (markings.length > 0) this.#listener.saved();
  }

  #show(answer: Answer, marking: ScoredMarking): void {
    const before = answer.marking;
    answer.marking = marking;
    if (answer.status === 'answered') this.unmarked += Number(!marking.given) - Number(!before.given);
    if (marking.pulledOut !== before.pulledOut) this.#listener.regrouped(answer);
  }
}
