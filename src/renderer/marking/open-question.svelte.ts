import type { Advice, MarkingSheet } from '../../api/types';
import { LiveAdvice } from './live-advice.svelte';
import { Queue } from './queue.svelte';
import { type Row, rowsApart, rowsBesides, rowsOf } from './rows';
import { type Offer, SampleCheck } from './sample-check.svelte';
import { type Answer, Sheet } from './sheet.svelte';

/** What was on screen when a key was pressed. */
export interface Sight {
  queue: Queue;
  answers: readonly Answer[];
  offer?: Offer;
}

/** All that the screen holds about the question that is being marked. */
export class OpenQuestion {
  readonly sheet: Sheet;
  readonly advice: LiveAdvice;
  /** Every answer. */
  readonly list: Queue;
  /** Is kept when the teacher steps out of it: until it is finished, and they then mark something else. */
  check = $state.raw<SampleCheck>();
  blind = $state(false);
  /** The list is on screen. Until then it can be arranged freely. */
  shown = false;
  /** A key has been pressed, so the teacher may be reading ahead. */
  touched = false;
  /** What the running command's key was pressed on. Nothing, if the question was still opening. */
  seen?: Sight;
  #arranged = false;

  readonly #unreadable = $derived.by(() =>
    Object.fromEntries((this.advice.value?.unreadable ?? []).map((id) => [id, true])),
  );

  readonly #rivals = $derived.by(() => {
    const rivals: Record<number, number[] | undefined> = {};
    for (const [a, b] of this.advice.value?.conflicts ?? []) {
      (rivals[a] ??= []).push(b);
      (rivals[b] ??= []).push(a);
    }
    return rivals;
  });

  constructor(sheet: MarkingSheet, nextQuestionId?: number) {
    this.sheet = new Sheet(sheet, {
      regrouped: (answer) => this.list.regroup(answer),
      saved: () => void this.advice.refresh(),
    });
    this.advice = new LiveAdvice({
      questionId: sheet.question.id,
      nextQuestionId,
      onadvice: (advice) => this.#arrange(advice),
    });
    this.list = new Queue(this.#rowsAround([]));
    this.check = SampleCheck.resume(this.sheet);
  }

  get queue(): Queue {
    return this.blind && this.check ? this.check.queue : this.list;
  }

  get sight(): Sight {
    return { queue: this.queue, answers: this.queue.current?.answers ?? [], offer: this.check?.offer };
  }

  isAsSeen(): boolean {
    const { queue, answers } = this.sight;
    const { seen } = this;
    return (
      seen?.queue === queue &&
      seen.answers.length === answers.length &&
      answers.every((answer, place) => answer === seen.answers[place])
    );
  }

  /** A sample stays blind while the teacher is out of it. A group's suggestion would give away its member's. */
  isBlindTo({ family }: Row): boolean {
    const { blind, check } = this;
    return blind || (check !== undefined && family.some((answer) => check.waitsFor(answer)));
  }

  /** For a group, that of its most typical unmarked answer. */
  suggestionFor(row: Row): Advice['suggestions'][number] | undefined {
    const answer = this.isBlindTo(row) ? undefined : row.answers.find(({ marking }) => !marking.given);
    return answer && this.advice.value?.suggestions[answer.id];
  }

  isUnreadable({ id }: Answer): boolean {
    return id in this.#unreadable;
  }

  /** Why the grader's word on an unmarked answer cannot be taken. */
  whyUnread({ id, status, marking }: Answer): 'attachment' | 'language' | 'length' | undefined {
    if (marking.given) return undefined;
    if (status === 'attachment') return 'attachment';
    if (this.#unreadable[id]) return 'language';
    return this.advice.value?.suggestions[id]?.tooLong ? 'length' : undefined;
  }

  /** Similar answers with another mark. The advice may be a moment behind, so the marks are checked again. */
  conflictsOf({ id, marking: { score } }: Answer): Answer[] {
    if (!score.verdict || this.blind) return [];
    return this.sheet
      .find(this.#rivals[id] ?? [])
      .filter(({ marking }) => marking.score.verdict && marking.score.verdict !== score.verdict);
  }

  /** A finished sample vouches only for the suggestions as they then stood. */
  dropFinishedCheck(): void {
    if (this.blind || !this.check?.isFinished) return;
    this.check = undefined;
    SampleCheck.forget(this.sheet);
  }

  /** After the references or the grader have changed. */
  readAgain(): void {
    this.dropFinishedCheck();
    void this.advice.read();
  }

  show(answers: readonly Answer[]): void {
    if (this.queue.show(answers) || !this.list.show(answers)) return;
    this.blind = false;
  }

  #arrange(advice: Advice): void {
    if (this.#arranged || this.touched) this.list.rearrange(this.sheet, advice);
    else this.#arrangeAfresh(advice);
    this.#arranged = true;
  }

  /** The teacher may be reading the current answer, so it stays current, and its group comes first. */
  #arrangeAfresh(advice: Advice): void {
    const reading = this.shown ? this.list.current?.answers[0] : undefined;
    const group = advice.groups.find((ids) => reading && ids.includes(reading.id));
    this.list.start(this.#rowsAround(rowsOf(this.sheet.find(group ?? [])), advice));
    if (reading) this.list.stayOn(reading);
  }

  #rowsAround(current: Row[], advice?: Advice): Row[] {
    const { done, toDo } = rowsBesides(current, this.sheet, advice);
    return [...done, ...current, ...toDo, ...rowsApart(this.sheet)];
  }
}
