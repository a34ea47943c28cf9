import type { Advice, Mark, MarkingSheet } from '../../api/types';
import { LiveAdvice } from './live-advice.svelte';
import { Queue } from './queue.svelte';
import { isUnmarked, type Row, rowsApart, rowsBesides, rowsOf } from './rows';
import type { SampleCheck } from './sample-check.svelte';
import { type Answer, Sheet } from './sheet.svelte';

/** All that the screen holds about the question that is being marked. */
export class OpenQuestion {
  readonly sheet: Sheet;
  readonly advice: LiveAdvice;
  /** Every answer. */
  readonly list: Queue;
  /** Is kept when the teacher steps out of it, until they mark something with the suggestions in sight. */
  check = $state.raw<SampleCheck>();
  blind = $state(false);
  /** The list is on screen. Until then it can be arranged freely. */
  shown = false;
  /** A key has been pressed, so the teacher may be reading ahead. */
  touched = false;
  #arranged = false;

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
  }

  get queue(): Queue {
    return this.blind && this.check ? this.check.queue : this.list;
  }

  /** For a group, that of its most typical unmarked answer. */
  suggestionFor({ answers }: Pick<Row, 'answers'>): Advice['suggestions'][number] | undefined {
    const answer = this.blind ? undefined : answers.find(isUnmarked);
    return answer && this.advice.value?.suggestions[answer.id];
  }

  /** Similar answers with another mark. The advice may be a moment behind, so the marks are checked again. */
  conflictsOf({ id, marking: { given } }: Answer): Answer[] {
    if (!given || this.blind) return [];
    return this.sheet
      .find(this.#rivals[id] ?? [])
      .filter(({ marking }) => marking.given && marking.given.mark !== given.mark);
  }

  /** An answer that the grader could not read to its end is left to the teacher. */
  acceptable(): [Answer, Mark][] {
    const suggestions = this.advice.value?.suggestions ?? {};
    return this.sheet.written.flatMap((answer): [Answer, Mark][] => {
      const suggestion = suggestions[answer.id];
      return isUnmarked(answer) && suggestion && !suggestion.tooLong ? [[answer, suggestion.mark]] : [];
    });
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
