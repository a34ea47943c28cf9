import type { MarkEntry, MarkingOutcome, Script, ScriptAnswer } from '../../api/types';
import { api } from '../connection';
import type { Direction } from '../marking/sheet.svelte';
import { thisTab } from '../marking/tab';
import { describeAction } from '../marking/wording';
import { redirect } from '../shared/navigation.svelte';
import { attempt, showToast } from '../shared/toasts.svelte';
import { NOT_CHANGED, Reasons } from './reasons.svelte';

/** Null clears the mark, and undefined leaves it as it is. */
export type NewMark = MarkEntry | null | undefined;

/** The script on screen. Edits are stored in their order, and each is worked out from what the one before it left. */
export class OpenScript {
  data: Script;
  message = $state('');
  /** How many edits are on their way. */
  pending = $state(0);
  readonly reasons: Reasons;
  readonly ids: { assignmentId: string; studentId: number };
  #queue: Promise<void> = Promise.resolve();

  constructor(data: Script) {
    this.data = $state.raw(data);
    this.ids = { assignmentId: data.assignment.id, studentId: data.studentId };
    this.reasons = new Reasons(data.assignment.id);
    this.reasons.exportedAnswers = data.exportedAnswers;
  }

  /** Runs the work in its turn, and then shows what is stored. It resolves even if the work fails. */
  change(work: () => unknown = () => {}): Promise<void> {
    this.pending++;
    return (this.#queue = this.#queue.then(async () => {
      await attempt(work);
      await attempt(async () => {
        this.data = await api.scripts.get(this.ids);
        this.reasons.exportedAnswers = this.data.exportedAnswers;
      });
      this.pending--;
    }));
  }

  mark(answerId: number, markFor: (answer: ScriptAnswer) => NewMark): Promise<void> {
    return this.change(async () => {
      const answer = this.data.answers.find(({ id }) => id === answerId);
      const entry = answer && markFor(answer);
      if (!answer || entry === undefined) return;
      const answerIds = [answerId];
      const outcome = await this.reasons.save(answerIds, (tab) =>
        entry ? api.marks.give({ tab, answerIds, origin: 'single', ...entry }) : api.marks.clear({ tab, answerIds }),
      );
      this.message = outcome ? `Saved: ${answer.title}.` : NOT_CHANGED;
    });
  }

  /** For a comment or a flag, which takes no reason. */
  annotate({ id, title }: ScriptAnswer, save: (on: { tab: string; answerIds: number[] }) => unknown): Promise<void> {
    return this.change(async () => {
      await save({ tab: await thisTab, answerIds: [id] });
      this.message = `Saved: ${title}.`;
    });
  }

  retrace(direction: Direction): Promise<void> {
    return this.change(async () => {
      const outcome = await api.marks[direction]({ tab: await thisTab, assignmentId: this.ids.assignmentId });
      if (!outcome) return void (this.message = `There is nothing to ${direction}.`);
      const what = describeAction(outcome.kind, outcome.answers.length).toLowerCase();
      const kept = outcome.keptLater ? ' What has been changed elsewhere since stays.' : '';
      this.message = `${direction === 'undo' ? 'Undone' : 'Redone'}: ${what}.${kept}`;
      await this.#goTo(outcome);
    });
  }

  /** The history is the assignment's, so the step may be on other students' answers. */
  async #goTo({ answers, questionId }: MarkingOutcome): Promise<void> {
    if (answers.length === 0) return;
    const isHere = answers.some(({ id }) => this.data.answers.some((answer) => answer.id === id));
    const studentId = isHere ? this.ids.studentId : await api.scripts.studentOf({ answerId: answers[0].id });
    if (!isHere) showToast({ tone: 'good', message: this.message });
    redirect({ screen: 'script', ...this.ids, studentId, questionId });
  }
}
