import type { ActionKind, AssignmentOverview, KeyPoint, QuestionOverview, QuestionProgress } from '../../api/types';
import { isClosed } from '../../classroom/closed';
import { isInSection, type SectionFilter, sectionGroups } from '../../classroom/sections';
import { rubricKeyOf } from '../../classroom/ticks';
import { api } from '../connection';
import { NOT_CHANGED, ReasonNeeded, type Reasons } from '../scripts/reasons.svelte';
import { explainError } from '../shared/format';
import { navigate, redirect } from '../shared/navigation.svelte';
import { showToast } from '../shared/toasts.svelte';
import { Declined } from './commands';
import { NO_FILTER } from './filter';
import { OpenQuestion, type ScreenState } from './open-question.svelte';
import { type NamedStudent, Search } from './search.svelte';
import type { Answer, Direction } from './sheet.svelte';
import { describeAction } from './wording';

/** May return words for the status line. Later commands wait for one that returns a promise. */
type Command = (open: OpenQuestion) => unknown;

type Progress = Record<number, QuestionProgress | undefined>;

interface Start {
  assignmentId: string;
  questionId?: number;
  section?: string;
  /** Opens at this answer, in its question. */
  answerId?: number;
  /** Lists only the flagged answers. */
  flagged?: true;
}

const NOTHING_LEFT: QuestionProgress = { unmarked: 0, toCheck: 0, flagged: 0, flaggedUnmarked: 0 };

/** How long a question waits for its groups and order before it opens without them. */
const ADVICE_WAIT_MS = 2500;

/** The marking of one assignment. It runs commands strictly in the order of the keys. */
export class Review {
  assignment: AssignmentOverview;
  readonly search: Search;
  open: OpenQuestion;
  /** The question that is on its way to the screen. */
  opening = $state.raw<OpenQuestion>();
  status = $state.raw({ words: '', declined: false });
  showNames = $state(false);
  dialog = $state.raw<{ name: 'keys' | 'history' | 'question'; rubric?: KeyPoint[] }>();
  reasons?: Reasons;
  /** The parts of the screen that keys put the focus on. */
  readonly focusTargets: Partial<Record<'list' | 'search' | 'points' | 'comment', HTMLElement>> = {};
  readonly #studentsById: Record<number, (NamedStudent & { place: number }) | undefined> = $derived.by(() =>
    Object.fromEntries(this.students.map((student, index) => [student.id, { ...student, place: index + 1 }])),
  );
  /** As it was when the question was opened. */
  #progress: Progress;
  /** By id, the questions that have been on screen. Their marks to check have been seen, so they do not lead back there. */
  readonly #visited: Record<number, true> = {};
  readonly #waiting: { command: Command; atKeyPress?: ScreenState }[] = [];
  #busy = false;
  #closed = false;

  private constructor(assignment: AssignmentOverview, open: OpenQuestion, search: Search, progress: Progress) {
    this.assignment = $state.raw(assignment);
    this.open = $state.raw(open);
    this.search = search;
    this.#progress = $state.raw(progress);
  }

  /** Without a question, it starts at the first that has unmarked answers or marks to check, or else flags. */
  static async start({ assignmentId, answerId, ...route }: Start, signal: AbortSignal): Promise<Review> {
    const assignment = await api.assignments.get({ id: assignmentId });
    const { questions, classId } = assignment;
    const { students } = await api.classes.get({ id: classId });
    // It may have been renamed since the route was saved.
    const section = sectionGroups(students).find((name) => name === route.section);
    const progress = await api.rulings.progress({ assignmentId, section });
    const questionId = answerId === undefined ? route.questionId : await api.marks.questionOf({ answerId });
    const { id } =
      questions.find(({ id }) => id === questionId) ??
      questions.find(({ id }) => waitingIn(progress[id]) || progress[id]?.toCheck) ??
      questions.find(({ id }) => progress[id]?.flagged) ??
      questions[0];
    const search = new Search(students);
    if (route.flagged) search.filter = { ...NO_FILTER, flag: 'flagged' };
    const open = await load(id, search, section);
    signal.throwIfAborted();
    const review = new Review(assignment, open, search, progress);
    signal.addEventListener('abort', () => review.#close());
    review.run(() => review.#present(open));
    if (answerId !== undefined) review.run(() => review.show([answerId]));
    return review;
  }

  get students(): NamedStudent[] {
    return this.search.students;
  }

  get questionIndex(): number {
    return this.assignment.questions.findIndex(({ id }) => id === this.open.sheet.question.id);
  }

  /** In a marking pack the questions are the lead's, and the marks go back to her. */
  get isPack(): boolean {
    return this.assignment.packId !== undefined;
  }

  get section(): SectionFilter {
    return this.open.section;
  }

  /** In the chosen section. */
  progressOf(questionId: number): QuestionProgress {
    const { sheet, rulings } = this.open;
    if (questionId !== sheet.question.id) return this.#progress[questionId] ?? NOTHING_LEFT;
    const { unmarked, flagged, flaggedUnmarked } = sheet;
    return { unmarked, toCheck: rulings?.toCheck ?? 0, flagged, flaggedUnmarked };
  }

  /** The next other question that needs the teacher, round the end if need be. */
  get nextToMark(): QuestionOverview | undefined {
    const { questions } = this.assignment;
    return [...questions.slice(this.questionIndex + 1), ...questions.slice(0, this.questionIndex)].find(
      ({ id }) => waitingIn(this.progressOf(id)) > 0 || (this.progressOf(id).toCheck > 0 && !this.#visited[id]),
    );
  }

  nameOf({ studentId }: Answer): string {
    const student = this.#studentsById[studentId];
    if (!student) return 'A new student';
    if (!this.showNames) return `Student ${student.place}`;
    return student.section ? `${student.displayName}, ${student.section}` : student.displayName;
  }

  run(command: Command): void {
    this.#waiting.push({ command, atKeyPress: this.opening ? undefined : this.open.screenState });
    if (!this.#busy) void this.#runWaiting();
  }

  async showFlagged(questionId: number): Promise<void> {
    this.search.filter = { ...NO_FILTER, flag: 'flagged' };
    await this.turnTo(questionId);
    this.open.find();
  }

  async turnTo(questionId: number): Promise<void> {
    if (questionId !== this.open.sheet.question.id) await this.#openAfresh(questionId);
  }

  async filterBy(section: SectionFilter): Promise<void> {
    if (this.open.blind)
      throw new Declined('Finish the sample, or press Esc to leave it, before you change the section.');
    await this.#openAfresh(this.open.sheet.question.id, { section });
  }

  filterByNext(): Promise<void> {
    const choices = [undefined, ...sectionGroups(this.students)];
    if (choices.length === 1) throw new Declined('This class has no sections.');
    return this.filterBy(choices[choices.indexOf(this.section) + 1]);
  }

  /** Goes to these answers of the open question. If one is outside the chosen section, all sections are listed. */
  async show(answerIds: readonly number[]): Promise<void> {
    const { sheet } = this.open;
    if (!sheet.find(answerIds).every(({ isListed }) => isListed))
      await this.#openAfresh(sheet.question.id, { section: undefined });
    this.open.touched = true;
    this.open.show(this.open.sheet.find(answerIds));
  }

  /** Shows what has been edited, marked or imported since the question was opened. */
  async catchUp(): Promise<void> {
    const { open } = this;
    const graderInput = (): string => {
      const { question } = open.sheet;
      return JSON.stringify([question.text, question.references, question.rightOrWrong, rubricKeyOf(question)]);
    };
    const before = graderInput();
    const hasSameAnswers = await open.sheet.reload();
    if (!hasSameAnswers) this.search.students = (await api.classes.get({ id: this.assignment.classId })).students;
    const { question } = open.sheet;
    if (!hasSameAnswers || isClosed(question) !== Boolean(open.rulings)) await this.#openAfresh(question.id);
    else if (open.rulings) await open.rulings.read();
    else if (graderInput() !== before) open.readAgain();
  }

  async #openAfresh(questionId: number, { section }: { section: SectionFilter } = this): Promise<void> {
    await this.open.sheet.settled();
    const [assignment, progress, open] = await Promise.all([
      api.assignments.get({ id: this.assignment.id }),
      api.rulings.progress({ assignmentId: this.assignment.id, section }),
      load(questionId, this.search, section),
    ]);
    if (this.#closed) return;
    this.open.advice.stop();
    if (!open.rulings === !this.open.rulings) open.list.folds.setAll(this.open.list.folds.all);
    this.assignment = assignment;
    this.#progress = progress;
    this.open = open;
    await this.#present(open);
  }

  turnBy(step: 1 | -1): Promise<void> {
    const question = this.assignment.questions[this.questionIndex + step];
    if (!question) throw new Declined(`This is the ${step === 1 ? 'last' : 'first'} question.`);
    return this.turnTo(question.id);
  }

  goOn(): Promise<void> {
    return this.nextToMark ? this.turnTo(this.nextToMark.id) : this.export();
  }

  export = (): Promise<void> => this.#leaveFor('export');

  seeResults = (): Promise<void> => this.#leaveFor('assignment-results');

  async #leaveFor(screen: 'export' | 'assignment-results'): Promise<void> {
    await this.open.sheet.settled();
    const { id: assignmentId, packId } = this.assignment;
    if (!this.#closed) navigate(packId ? { screen: 'packs', id: packId } : { screen, assignmentId });
  }

  retrace(direction: Direction): string | Promise<string> {
    const step = this.open.sheet.retrace(direction);
    if (!step) return this.#retraceStored(direction);
    this.open.touched = true;
    this.open.show(step.answers);
    return describeRetraced(direction, step);
  }

  /** Undoes or redoes a step that only the workspace knows of. It may be in another question. */
  async #retraceStored(direction: Direction): Promise<string> {
    const outcome = await this.open.sheet.changeAndWait((tab) =>
      api.marks[direction]({ tab, assignmentId: this.assignment.id }),
    );
    if (!outcome) throw new Declined(`There is nothing to ${direction}.`);
    await this.turnTo(outcome.questionId);
    await this.show(outcome.answers.map(({ id }) => id));
    return describeRetraced(direction, outcome);
  }

  async #present(open: OpenQuestion): Promise<void> {
    const questionId = open.sheet.question.id;
    redirect({ screen: 'review', assignmentId: this.assignment.id, questionId, section: open.section });
    this.#visited[questionId] = true;
    this.opening = open;
    if (open.rulings) await open.read();
    else await Promise.race([open.read(), new Promise((resolve) => setTimeout(resolve, ADVICE_WAIT_MS))]);
    open.find();
    open.shown = true;
    this.opening = undefined;
  }

  /** Awaits only a command that needs it, so that most keys have done their work when their event returns. */
  async #runWaiting(): Promise<void> {
    this.#busy = true;
    for (let next; (next = this.#waiting.shift());) {
      try {
        this.open.touched = this.open.shown;
        this.open.atKeyPress = next.atKeyPress;
        this.open.sheet.reasons = this.reasons;
        const result = next.command(this.open);
        const words = result instanceof Promise ? await result : result;
        this.status = { words: typeof words === 'string' ? words : '', declined: false };
      } catch (error) {
        if (error instanceof Declined) this.status = { words: error.message, declined: true };
        else if (error instanceof ReasonNeeded) await this.#askForReason(next);
        else this.#fail(error);
      }
    }
    this.#busy = false;
  }

  /** The command runs again once there is a reason. If she cancels, the keys that were typed ahead go too. */
  async #askForReason(stopped: { command: Command; atKeyPress?: ScreenState }): Promise<void> {
    if (await this.reasons?.ask()) return void this.#waiting.unshift(stopped);
    this.#waiting.length = 0;
    this.status = { words: NOT_CHANGED, declined: true };
  }

  /** Keys that were typed ahead were meant for a screen that never came. */
  #fail(error: unknown): void {
    const dropped = this.#waiting.splice(0).length > 0 ? ' The keys that you pressed after it were not used.' : '';
    showToast({ tone: 'danger', message: explainError(error) + dropped });
  }

  #close(): void {
    this.#closed = true;
    this.open.advice.stop();
  }
}

const describeRetraced = (direction: Direction, { kind, answers }: { kind: ActionKind; answers: unknown[] }): string =>
  `${direction === 'undo' ? 'Undone' : 'Redone'}: ${describeAction(kind, answers.length).toLowerCase()}.`;

/** The unmarked answers that are not flagged for later. */
const waitingIn = ({ unmarked, flaggedUnmarked } = NOTHING_LEFT): number => unmarked - flaggedUnmarked;

async function load(questionId: number, search: Search, section: SectionFilter): Promise<OpenQuestion> {
  const studentIds = new Set(search.students.filter((student) => isInSection(student, section)).map(({ id }) => id));
  const chosen = section === undefined ? undefined : { name: section, studentIds };
  return new OpenQuestion(await api.marks.sheet({ questionId }), chosen, search);
}
