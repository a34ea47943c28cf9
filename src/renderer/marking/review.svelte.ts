import type { ActionKind, AssignmentOverview, KeyPoint, QuestionOverview } from '../../api/types';
import { rubricKeyOf } from '../../classroom/ticks';
import { api } from '../connection';
import { explainError } from '../shared/format';
import { navigate, redirect } from '../shared/navigation.svelte';
import { showToast } from '../shared/toasts.svelte';
import { Declined } from './commands';
import { OpenQuestion, type ScreenState } from './open-question.svelte';
import type { Answer, Direction } from './sheet.svelte';
import { describeAction } from './wording';

/** May return words for the status line. Later commands wait for one that returns a promise. */
type Command = (open: OpenQuestion) => unknown;

/** How long a question waits for its groups and order before it opens without them. */
const ADVICE_WAIT_MS = 2500;

/** The marking of one assignment. It runs commands strictly in the order of the keys. */
export class Review {
  assignment: AssignmentOverview;
  open: OpenQuestion;
  /** The question that is on its way to the screen. */
  opening = $state.raw<OpenQuestion>();
  status = $state.raw({ words: '', declined: false });
  showNames = $state(false);
  dialog = $state.raw<{ name: 'keys' | 'history' | 'question'; rubric?: KeyPoint[] }>();
  /** The parts of the screen that keys put the focus on. */
  readonly focusTargets: Partial<Record<'list' | 'points' | 'comment', HTMLElement>> = {};
  readonly #students: Record<number, { name: string; number: number } | undefined>;
  readonly #waiting: { command: Command; atKeyPress?: ScreenState }[] = [];
  #busy = false;
  #closed = false;

  private constructor(
    assignment: AssignmentOverview,
    open: OpenQuestion,
    students: { id: number; displayName: string }[],
  ) {
    this.assignment = $state.raw(assignment);
    this.open = $state.raw(open);
    this.#students = Object.fromEntries(
      students.map(({ id, displayName }, index) => [id, { name: displayName, number: index + 1 }]),
    );
  }

  /** Without a question, it starts at the first that has unmarked answers. */
  static async start(assignmentId: string, questionId: number | undefined, signal: AbortSignal): Promise<Review> {
    const assignment = await api.assignments.get({ id: assignmentId });
    const { questions, classId } = assignment;
    const { id } =
      questions.find(({ id }) => id === questionId) ??
      questions.find(({ counts }) => counts.unmarked > 0) ??
      questions[0];
    const [open, { students }] = await Promise.all([load(id), api.classes.get({ id: classId })]);
    signal.throwIfAborted();
    const review = new Review(assignment, open, students);
    signal.addEventListener('abort', () => review.#close());
    review.run(() => review.#present(open));
    return review;
  }

  get questionIndex(): number {
    return this.assignment.questions.findIndex(({ id }) => id === this.open.sheet.question.id);
  }

  /** The next other question that has unmarked answers, round the end if need be. */
  get nextToMark(): QuestionOverview | undefined {
    const { questions } = this.assignment;
    return [...questions.slice(this.questionIndex + 1), ...questions.slice(0, this.questionIndex)].find(
      ({ counts }) => counts.unmarked > 0,
    );
  }

  nameOf({ studentId }: Answer): string {
    const student = this.#students[studentId];
    if (!student) return 'A new student';
    return this.showNames ? student.name : `Student ${student.number}`;
  }

  run(command: Command): void {
    this.#waiting.push({ command, atKeyPress: this.opening ? undefined : this.open.screenState });
    if (!this.#busy) void this.#runWaiting();
  }

  async turnTo(questionId: number): Promise<void> {
    if (questionId !== this.open.sheet.question.id) await this.#openAfresh(questionId);
  }

  /** Shows what has been edited, marked or imported since the question was opened. */
  async catchUp(): Promise<void> {
    const { open } = this;
    const graderInput = (): string => {
      const { question } = open.sheet;
      return JSON.stringify([question.text, question.references, rubricKeyOf(question)]);
    };
    const before = graderInput();
    if (!(await open.sheet.reload())) await this.#openAfresh(open.sheet.question.id);
    else if (graderInput() !== before) open.readAgain();
  }

  async #openAfresh(questionId: number): Promise<void> {
    await this.open.sheet.settled();
    const [assignment, open] = await Promise.all([api.assignments.get({ id: this.assignment.id }), load(questionId)]);
    if (this.#closed) return;
    this.open.advice.stop();
    this.assignment = assignment;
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

  async export(): Promise<void> {
    await this.open.sheet.settled();
    if (!this.#closed) navigate({ screen: 'export', assignmentId: this.assignment.id });
  }

  retrace(direction: Direction): string | Promise<string> {
    const step = this.open.sheet.retrace(direction);
    return step ? this.#showRetraced(direction, step.kind, step.answers) : this.#retraceStored(direction);
  }

  /** Undoes or redoes a step that only the workspace knows of. It may be in another question. */
  async #retraceStored(direction: Direction): Promise<string> {
    const outcome = await this.open.sheet.changeAndWait((tab) =>
      api.marks[direction]({ tab, assignmentId: this.assignment.id }),
    );
    if (!outcome) throw new Declined(`There is nothing to ${direction}.`);
    await this.turnTo(outcome.questionId);
    return this.#showRetraced(direction, outcome.kind, this.open.sheet.find(outcome.answers.map(({ id }) => id)));
  }

  #showRetraced(direction: Direction, kind: ActionKind, answers: Answer[]): string {
    this.open.touched = true;
    this.open.show(answers);
    return `${direction === 'undo' ? 'Undone' : 'Redone'}: ${describeAction(kind, answers.length).toLowerCase()}.`;
  }

  async #present(open: OpenQuestion): Promise<void> {
    redirect({ screen: 'review', assignmentId: this.assignment.id, questionId: open.sheet.question.id });
    this.opening = open;
    await Promise.race([open.advice.read(), new Promise((resolve) => setTimeout(resolve, ADVICE_WAIT_MS))]);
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
        const result = next.command(this.open);
        const words = result instanceof Promise ? await result : result;
        this.status = { words: typeof words === 'string' ? words : '', declined: false };
      } catch (error) {
        if (error instanceof Declined) this.status = { words: error.message, declined: true };
        else this.#fail(error);
      }
    }
    this.#busy = false;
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

async function load(questionId: number): Promise<OpenQuestion> {
  return new OpenQuestion(await api.marks.sheet({ questionId }));
}
