// A change to an exported mark takes a reason. It is asked for once, and then goes with the changes that follow.
import type { Score } from '../../api/types';
import { api } from '../connection';
import { thisTab } from '../marking/tab';
import { explainError } from '../shared/format';
import { showToast } from '../shared/toasts.svelte';

export const NOT_CHANGED = 'Nothing was changed, since an exported mark takes a reason.';

/** Stops a change that cannot wait for the dialog. Whoever catches it asks, and makes the change again. */
export class ReasonNeeded extends Error {
  constructor() {
    super(NOT_CHANGED);
  }
}

/** Giving an answer what it has already is no change. */
export const isSameScore = (a: Score, b: Score): boolean =>
  JSON.stringify([a.points, a.verdict, a.lines]) === JSON.stringify([b.points, b.verdict, b.lines]);

export class Reasons {
  /** Empty until one is given, and after it is cleared. */
  current = $state('');
  /** Set while the dialog is open. It takes the reason, or nothing if the teacher cancels. */
  answer = $state.raw<(reason?: string) => void>();
  exportedAnswers: readonly number[] = [];
  #isClosed = false;

  constructor(private readonly assignmentId: string) {}

  static async load(assignmentId: string): Promise<Reasons> {
    const reasons = new Reasons(assignmentId);
    await reasons.refresh();
    return reasons;
  }

  /** Catches up with an export from another tab. */
  async refresh(): Promise<void> {
    this.exportedAnswers = await api.regrades.exportedAnswers({ assignmentId: this.assignmentId });
  }

  areNeededFor(answerIds: readonly number[]): boolean {
    return !this.current.trim() && this.#exportedAmong(answerIds).length > 0;
  }

  /** Asks unless a reason stands. False if the teacher cancels. */
  async ask(): Promise<boolean> {
    if (this.current.trim()) return true;
    const reason = this.#isClosed
      ? undefined
      : await new Promise<string | undefined>((resolve) => (this.answer = resolve));
    this.answer = undefined;
    if (reason) this.current = reason;
    else if (this.#isClosed) showToast({ tone: 'danger', message: NOT_CHANGED });
    return Boolean(reason);
  }

  /** The screen has gone, so nobody can be asked. */
  close(): void {
    this.#isClosed = true;
    this.answer?.();
  }

  /** The same save, which also stores the reason that stands now. Throws if one is needed and there is none. */
  attachTo<Outcome>(answerIds: readonly number[], save: (tab: string) => Promise<Outcome>): typeof save {
    if (this.areNeededFor(answerIds)) throw new ReasonNeeded();
    const exported = this.#exportedAmong(answerIds);
    if (exported.length === 0) return save;
    const request = { assignmentId: this.assignmentId, answerIds: exported, reason: this.current };
    return async (tab) => {
      const outcome = await save(tab);
      await api.regrades.explainMarks({ ...request, tab }).catch((error) => {
        const message = `The mark was saved, but not its reason. Give it on the Export screen. ${explainError(error)}`;
        showToast({ tone: 'danger', message });
      });
      return outcome;
    };
  }

  /** Asks first if need be. Undefined if the teacher cancels, and then nothing is saved. */
  async save<Outcome>(
    answerIds: readonly number[],
    save: (tab: string) => Promise<Outcome>,
  ): Promise<Outcome | undefined> {
    if (this.areNeededFor(answerIds) && !(await this.ask())) return undefined;
    return this.attachTo(answerIds, save)(await thisTab);
  }

  /** For a change to a student's marks that the undo history does not hold, such as setting them absent. */
  async saveOutsideHistory(studentId: number, answerIds: readonly number[], save: () => Promise<void>): Promise<void> {
    if (this.#exportedAmong(answerIds).length === 0) return save();
    if (!(await this.ask())) return;
    await save();
    await api.regrades.explain({ assignmentId: this.assignmentId, studentIds: [studentId], reason: this.current });
  }

  #exportedAmong(answerIds: readonly number[]): number[] {
    return answerIds.filter((id) => this.exportedAnswers.includes(id));
  }
}
