import type { Decision, SampledAnswer } from '../../api/types';
import { rubricKeyOf } from '../../classroom/ticks';
import { BrowserStore } from '../shared/browser-store';
import { Queue } from './queue.svelte';
import { hasUnmarked, rowsOf } from './rows';
import { type SampleTally, tallySample } from './sample-tally';
import { type Answer, isUnmarked, type Sheet } from './sheet.svelte';

/** The marks that accepting the rest would store. */
export type Offer = ReadonlyMap<Answer, Decision>;

interface Draw {
  sample: SampledAnswer[];
  /** How many answers it was drawn from. */
  population: number;
  /** Of the rubric that its suggestions were for. */
  rubricKey?: string;
  /** The one that it was drawn from. It vouches for no other. */
  section?: string;
}

const storeOf = ({ question }: Sheet): BrowserStore<Draw> =>
  new BrowserStore(`sample ${question.assignmentId} ${question.id}`);

/** A random sample that the teacher marks without seeing the suggestions, before the rest are accepted. */
export class SampleCheck {
  readonly queue: Queue;
  readonly answers: Answer[];
  readonly population: number;
  readonly rubricKey?: string;
  /** What the screen promises, while the sample's result is on it. */
  offer = $state.raw<Offer>();
  readonly #suggestions: Record<number, SampledAnswer>;
  readonly #sheet: Sheet;

  private constructor(sheet: Sheet, { sample, population, rubricKey }: Draw) {
    this.#sheet = sheet;
    this.rubricKey = rubricKey;
    this.#suggestions = Object.fromEntries(sample.map((sampled) => [sampled.answerId, sampled]));
    this.answers = sheet
      .find(sample.map(({ answerId }) => answerId))
      .filter(({ status, isListed, isSetAside }) => status === 'answered' && isListed && !isSetAside);
    this.population = population;
    this.queue = new Queue(
      this.answers.flatMap((answer) => rowsOf([answer])),
      { isToDo: hasUnmarked },
    );
  }

  /** The draw is remembered, or a reload would show the suggestions of a sample that is then drawn again. */
  static start(sheet: Sheet, drawn: Omit<Draw, 'rubricKey'>): SampleCheck {
    const draw = { ...drawn, rubricKey: rubricKeyOf(sheet.question) };
    storeOf(sheet).write(draw);
    return new SampleCheck(sheet, draw);
  }

  /** The sample that was left unfinished on this question, if any. */
  static resume(sheet: Sheet, section?: string): SampleCheck | undefined {
    const draw = storeOf(sheet).read();
    const check = draw && draw.section === section ? new SampleCheck(sheet, draw) : undefined;
    if (check && !check.isFinished && check.rubricKey === rubricKeyOf(sheet.question)) return check;
    SampleCheck.forget(sheet);
    return undefined;
  }

  static forget(sheet: Sheet): void {
    storeOf(sheet).forget();
  }

  get marked(): number {
    return this.answers.filter((answer) => !isUnmarked(answer)).length;
  }

  get isFinished(): boolean {
    return this.marked === this.answers.length;
  }

  get tally(): SampleTally {
    const compared = this.answers.flatMap(({ id, marking: { given } }) =>
      given ? { ...this.#suggestions[id], given } : [],
    );
    return tallySample(this.#sheet.question, compared);
  }

  waitsFor(answer: Answer): boolean {
    return answer.id in this.#suggestions && isUnmarked(answer);
  }
}
