import type {
  AnswerStatus,
  ClassQuestion,
  Comment,
  Marking,
  MarkingOutcome,
  MarkingSheet,
  ScoredMarking,
} from '../../api/types';
import { holdsWork, scoreOf } from '../../classroom/points';
import { isSetAside } from '../../classroom/policies';
import { api, connectionLost } from '../connection';
import { isSameScore, type Reasons } from '../scripts/reasons.svelte';
import { explainError } from '../shared/format';
import { showToast } from '../shared/toasts.svelte';
import { thisTab } from './tab';

export class Answer {
  readonly id: number;
  readonly studentId: number;
  readonly status: AnswerStatus;
  readonly text: string;
  readonly excused: boolean;
  /** It can be marked, but does not wait for that. */
  readonly isSetAside: boolean;
  /** False if its student is outside the chosen section. No key reaches it then. */
  readonly isListed: boolean;
  /** What the screen shows, which runs ahead of `saved` while saves are under way. */
  marking: ScoredMarking;
  saved: ScoredMarking;
  savesUnderWay = 0;
  /** A team's markers disagree about it. */
  inConflict = $state(false);

  constructor(answer: MarkingSheet['answers'][number], question: ClassQuestion, isListed: boolean) {
    const { studentId, status, text, excused = false, ...marking } = answer;
    this.id = marking.id;
    this.studentId = studentId;
    this.status = status;
    this.text = text;
    this.excused = excused;
    this.isSetAside = isSetAside(question, answer);
    this.isListed = isListed;
    this.marking = $state.raw(marking);
    this.saved = marking;
  }
}

/** Whether it has work but no mark, or a mark that needs another look. */
export const lacksMark = (answer: Answer): boolean =>
  answer.marking.given ? answer.marking.score.lookAgain : holdsWork(answer.status);

/** Whether it waits for the teacher. */
export const isUnmarked = (answer: Answer): boolean => !answer.isSetAside && lacksMark(answer);

export type Direction = 'undo' | 'redo';
type Changes = [Answer, Partial<Marking>][];
type Save = (tab: string) => Promise<MarkingOutcome | null>;

export interface Change {
  kind: MarkingOutcome['kind'];
  answers: Answer[];
  /** What the save will do to an answer. It must change every one of them. */
  predict(answer: Answer): Partial<Marking>;
  save: Save;
  /** Undoes or redoes a part of the change that the workspace's history does not hold. */
  retraceExtra?: (direction: Direction) => Promise<void>;
}

type Step = Pick<Change, 'kind' | 'answers' | 'retraceExtra'> & Record<Direction, Changes>;

interface Listener {
  regrouped(answer: Answer): void;
  merged(): void;
  saved(): void;
}

let connected = true;
void connectionLost.then(() => (connected = false));

function warnIfKeptLater(outcome: MarkingOutcome | null): void {
  if (!outcome?.keptLater) return;
  showToast({ tone: 'good', message: 'What has been changed in another tab or window since was left as it is.' });
}

/** Differs between two markings if anything that the screen shows of them does. */
const fingerprintOf = ({ given, score, pulledOut, flagged, merged, commentIds }: ScoredMarking): string =>
  JSON.stringify([given, score, pulledOut, flagged, merged, commentIds]);

/** One question's answers and marks. A change shows at once, is saved in its turn, and is taken back if that fails. */
export class Sheet {
  question: ClassQuestion;
  comments: Comment[];
  /** These counts are of the listed written answers and attachments, but any answer can need another look. */
  marked = $state(0);
  unmarked = $state(0);
  /** Also counted in `unmarked`. */
  lookAgain = $state(0);
  flagged = $state(0);
  /** Also counted in `unmarked`. */
  flaggedUnmarked = $state(0);
  saving = $state(0);
  /** Stops a change to an exported mark that has no reason. */
  reasons?: Reasons;
  /** Of every section. `answers` and `written` have only the listed ones. */
  readonly everyAnswer: Answer[];
  readonly answers: Answer[];
  readonly written: Answer[];
  readonly #byId: Record<number, Answer | undefined>;
  readonly #listener: Listener;
  #saves: Promise<unknown> = Promise.resolve();
  /** A copy of the latest steps of the workspace's history, so that undo and redo can show at once. */
  #steps: Record<Direction, Step[]> = { undo: [], redo: [] };
  /** How often `#steps` has been found to differ from the workspace's history. */
  #failures = 0;

  constructor({ question, answers, comments }: MarkingSheet, listener: Listener, studentIds?: ReadonlySet<number>) {
    this.question = $state.raw(question);
    this.comments = $state.raw(comments);
    this.everyAnswer = answers.map((answer) => new Answer(answer, question, studentIds?.has(answer.studentId) ?? true));
    this.answers = this.everyAnswer.filter(({ isListed }) => isListed);
    this.written = this.answers.filter(({ status }) => status === 'answered');
    for (const answer of this.answers) this.#count(answer, 1);
    this.#byId = Object.fromEntries(this.everyAnswer.map((answer) => [answer.id, answer]));
    this.#listener = listener;
  }

  /** In any section. Leaves out any that were imported after the question was opened. */
  find(ids: readonly number[]): Answer[] {
    return ids.map((id) => this.#byId[id]).filter((answer) => answer !== undefined);
  }

  /** Resolves when every change so far has been saved or has failed. */
  async settled(): Promise<void> {
    await this.#saves;
  }

  change({ predict, save, ...step }: Change): void {
    const undo: Changes = step.answers.map((answer) => [answer, answer.marking]);
    const redo: Changes = step.answers.map((answer) => [answer, predict(answer)]);
    const isRemarked = ([{ status, marking }, { given = marking.given }]: Changes[number]): boolean =>
      !isSameScore(marking.score, scoreOf(this.question, { status, given }));
    const remarkedIds = redo.filter(isRemarked).map(([{ id }]) => id);
    const saveWithReason = this.reasons?.attachTo(remarkedIds, save) ?? save;
    this.#steps.undo.push({ ...step, undo, redo });
    this.#steps.redo = [];
    this.#showAndSave(redo, saveWithReason);
  }

  /** Undoes or redoes a change that was made here, if one is next. */
  retrace(direction: Direction): Pick<Step, 'kind' | 'answers'> | undefined {
    const step = this.#steps[direction].pop();
    if (!step) return undefined;
    this.#steps[direction === 'undo' ? 'redo' : 'undo'].push(step);
    const failures = this.#failures;
    this.#showAndSave(step[direction], async (tab) => {
      // The change itself may be the one that was not stored, and an earlier one would then be undone in its place.
      if (failures !== this.#failures) return null;
      await step.retraceExtra?.(direction);
      return api.marks[direction]({ tab, assignmentId: this.question.assignmentId });
    });
    return step;
  }

  /** For a change whose result cannot be predicted, and so shows only once it is saved. */
  async changeAndWait<Outcome extends MarkingOutcome | null>(
    save: (tab: string) => Promise<Outcome>,
  ): Promise<Outcome> {
    await this.settled();
    const outcome = await save(await thisTab);
    warnIfKeptLater(outcome);
    if (outcome) {
      this.#steps = { undo: [], redo: [] };
      this.#applySaved(outcome.answers);
      if (outcome.kind.endsWith('comment')) this.comments = await api.comments.list({ questionId: this.question.id });
    }
    return outcome;
  }

  /**
   * Catches up with an edit to the question, or with another tab.
   * False if an import has changed the answers themselves, or a policy has set some aside, which takes a new sheet.
   */
  async reload(): Promise<boolean> {
    await this.settled();
    const { question, answers, comments } = await api.marks.sheet({ questionId: this.question.id });
    const isUnchanged = ({ id, status, text, excused }: (typeof answers)[number]): boolean =>
      this.#byId[id]?.status === status &&
      this.#byId[id].text === text &&
      this.#byId[id].isSetAside === isSetAside(question, { excused });
    if (answers.length !== this.everyAnswer.length || !answers.every(isUnchanged)) return false;
    const changed = answers.filter(
      (answer) => fingerprintOf(answer) !== fingerprintOf(this.find([answer.id])[0].saved),
    );
    if (JSON.stringify(question) !== JSON.stringify(this.question)) this.question = question;
    this.comments = comments;
    if (changed.length > 0) this.#steps = { undo: [], redo: [] };
    this.#applySaved(changed);
    return true;
  }

  #showAndSave(changes: Changes, save: Save): void {
    for (const [answer] of changes) answer.savesUnderWay++;
    this.#show(
      changes.map(([answer, change]) => {
        const marking = { ...answer.marking, ...change };
        return [answer, { ...marking, score: scoreOf(this.question, { status: answer.status, given: marking.given }) }];
      }),
    );
    this.saving++;
    this.#saves = this.#saves.then(async () => {
      const outcome = await this.#trySave(save);
      for (const [answer] of changes) answer.savesUnderWay--;
      this.#applySaved(outcome?.answers ?? []);
      this.#showSaved(changes.map(([answer]) => answer));
      this.saving--;
    });
  }

  async #trySave(save: Save): ReturnType<Save> {
    try {
      // A closed socket takes a call and never answers.
      if (!connected) throw new Error('Tracemark is no longer running.');
      const outcome = await save(await thisTab);
      if (outcome?.recorded === false) this.#forgetSteps();
      warnIfKeptLater(outcome);
      return outcome;
    } catch (error) {
      this.#forgetSteps();
      showToast({ tone: 'danger', message: `A change was not saved, and has been taken back. ${explainError(error)}` });
      return null;
    }
  }

  /** After a step that the workspace did not record. Undo then has to ask the workspace what comes next. */
  #forgetSteps(): void {
    this.#failures++;
    this.#steps = { undo: [], redo: [] };
  }

  #count(answer: Answer, by: 1 | -1): void {
    if (!answer.isListed) return;
    if (isUnmarked(answer)) this.unmarked += by;
    else if (holdsWork(answer.status) && !lacksMark(answer)) this.marked += by;
    if (isUnmarked(answer) && answer.marking.score.lookAgain) this.lookAgain += by;
    if (answer.marking.flagged) this.flagged += by;
    if (answer.marking.flagged && isUnmarked(answer)) this.flaggedUnmarked += by;
  }

  #applySaved(markings: ScoredMarking[]): void {
    for (const marking of markings) {
      const answer = this.#byId[marking.id];
      if (answer) answer.saved = marking;
    }
    this.#showSaved(this.find(markings.map(({ id }) => id)));
    if (markings.length > 0) this.#listener.saved();
  }

  #showSaved(answers: Answer[]): void {
    this.#show(answers.filter(({ savesUnderWay }) => savesUnderWay === 0).map((answer) => [answer, answer.saved]));
  }

  #show(markings: [Answer, ScoredMarking][]): void {
    let hasMerged = false;
    for (const [answer, marking] of markings) {
      const before = answer.marking;
      this.#count(answer, -1);
      answer.marking = marking;
      this.#count(answer, 1);
      if (marking.merged?.groupId !== before.merged?.groupId) hasMerged = true;
      else if (marking.pulledOut !== before.pulledOut) this.#listener.regrouped(answer);
    }
    if (hasMerged) this.#listener.merged();
  }
}
