import type { Random } from '../common/random';
import { copyArrays, type FloatArrays, nest, unnest } from './arrays';
import type { Learner } from './train';

/** Offers a running average of another learner's recent weights, which is steadier than the last of them. */
export class AveragedLearner<Batch> implements Learner<Batch> {
  private average: FloatArrays;

  /** @param steps About how many of the last steps the average covers. */
  constructor(
    private readonly inner: Learner<Batch>,
    private readonly steps: number,
  ) {
    this.average = copyArrays(inner.weights());
  }

  get state(): FloatArrays {
    return { ...nest('inner', this.inner.state), ...nest('average', this.average) };
  }

  set state(state: FloatArrays) {
    this.inner.state = unnest('inner', state);
    this.average = unnest('average', state);
  }

  async step(batch: Batch, stepsTaken: number, random: Random): Promise<number> {
    const loss = await this.inner.step(batch, stepsTaken, random);
    // Early on it covers only the last part of training, or the random start would linger.
    const share = 1 / Math.min(this.steps, 1 + stepsTaken / 4);
    for (const [name, { data }] of Object.entries(this.inner.weights())) {
      const average = this.average[name].data;
      for (let index = 0; index < data.length; index++) average[index] += share * (data[index] - average[index]);
    }
    return loss;
  }

  weights(): FloatArrays {
    return this.average;
  }

  release(): Promise<void> {
    return this.inner.release();
  }
}
