import type { SampledAnswer } from '../../api/types';
import { Queue } from './queue.svelte';
import { rowsOf } from './rows';
import type { Answer, Sheet } from './sheet.svelte';

/** A random sample that the teacher marks without seeing the suggestions, before the rest are accepted. */
export class SampleCheck {
  readonly queue: Queue;
  readonly answers: Answer[];
  /** How many unmarked answers it was drawn from. */
  readonly population: number;
  readonly #sample: SampledAnswer[];

  constructor(sheet: Sheet, sample: SampledAnswer[]) {
    this.#sample = sample.filter(({ answerId }) => sheet.find([answerId]).length > 0);
    this.answers = sheet.find(sample.map(({ answerId }) => answerId));
    this.population = sheet.unmarked;
    this.queue = new Queue(this.answers.flatMap((answer) => rowsOf([answer])));
  }

  get marked(): number {
    return this.answers.filter(({ marking }) => marking.given).length;
  }

  get agreed(): number {
    return this.answers.filter(({ marking }, place) => marking.given?.mark === this.#sample[place].suggestion).length;
  }
}
