import type { FloatArrays } from '../../../engine/arrays';
import type { TrainingTask } from '../../../engine/train';
import { type Log, NO_ITEM } from '../../log';
import type { Follower } from '../../quick/follower';
import type { Tokens, Vocabulary } from '../../vocabulary';
import { chunksOf, type Predictor, type Query, type Span } from '../model';
import { LEAST_GAIN } from '../settings';
import { singleSkillsOf } from '../single-skills';

/** What the models that are not networks need of a `Follower`. Items are tokens, with NO_ITEM for an unknown one. */
export interface Following {
  predict: Follower['predict'];
  observe(skills: readonly number[], correct: number, item: number): void;
  /** The chance of knowing the skills, in a model that has one. */
  knowing?(skills: readonly number[]): number;
}

export const asWeights = (columns: Record<string, ArrayLike<number>>): FloatArrays =>
  Object.fromEntries(
    Object.entries(columns).map(([name, values]) => [
      name,
      { shape: [values.length], data: Float32Array.from(values) },
    ]),
  );

/** The training rows as a log of their own, with a "student" for each history, and skills and items by token. */
export function trainingLog(vocabulary: Vocabulary, tokens: Tokens, students: Span[], chunkLength = Infinity): Log {
  const histories = students.flatMap((student) => chunksOf(student, chunkLength));
  const starts = new Uint32Array(histories.length + 1);
  histories.forEach(({ start, end }, index) => (starts[index + 1] = starts[index] + end - start));
  const rows = starts[histories.length];
  const [skillSet, item, correct] = [new Uint32Array(rows), new Int32Array(rows), new Uint8Array(rows)];
  histories.forEach(({ start, end }, index) => {
    skillSet.set(tokens.skill.subarray(start, end), starts[index]);
    item.set(tokens.item.subarray(start, end), starts[index]);
    correct.set(tokens.correct.subarray(start, end), starts[index]);
  });
  const { names, sets } = singleSkillsOf(vocabulary);
  return {
    students: histories.map(() => ''),
    parts: null,
    skills: names,
    skillSets: sets,
    items: ['', ...vocabulary.items],
    clockTimes: false,
    starts,
    skillSet,
    item: item.map((token) => token || NO_ITEM),
    time: new Float64Array(0),
    correct,
  };
}

/** For the training loop: each epoch is one call of `improve`, on all of the data. */
export function wholeDataTraining(
  initial: FloatArrays,
  improve: (weights: FloatArrays, epoch: number) => { weights: FloatArrays; loss: number },
): Pick<TrainingTask<FloatArrays, never>, 'learner' | 'batches' | 'leastGain'> {
  return {
    learner: {
      state: initial,
      async step(_, stepsTaken) {
        const { weights, loss } = improve(this.state, stepsTaken);
        this.state = weights;
        return loss;
      },
      weights() {
        return this.state;
      },
      async release() {},
    },
    batches: () => [() => ({})],
    leastGain: LEAST_GAIN,
  };
}

/** The mean log loss of a log's responses. */
export function lossOn(log: Log, follow: () => Following): number {
  let loss = 0;
  for (const student of log.students.keys()) {
    const follower = follow();
    for (let row = log.starts[student]; row < log.starts[student + 1]; row++) {
      const skills = log.skillSets[log.skillSet[row]];
      const chance = follower.predict(skills, log.item[row]);
      loss -= Math.log(log.correct[row] ? chance : 1 - chance);
      follower.observe(skills, log.correct[row], log.item[row]);
    }
  }
  return loss / log.correct.length;
}

/** Answers queries by following each history once. */
export function followingPredictor(
  vocabulary: Vocabulary,
  followWith: (weights: FloatArrays) => () => Following,
  hasKnowing = false,
): Predictor {
  const { sets } = singleSkillsOf(vocabulary);
  const answering =
    (answer: (follower: Following, query: Query) => number): Predictor['predict'] =>
    async (weights, tokens, queries) => {
      const follow = followWith(weights);
      const chances = new Float32Array(queries.length);
      const order = [...queries.keys()].sort(
        (a, b) => queries[a].start - queries[b].start || queries[a].end - queries[b].end,
      );
      let [follower, start, row] = [follow(), -1, 0];
      for (const index of order) {
        const query = queries[index];
        if (query.start !== start) [follower, start, row] = [follow(), query.start, query.start];
        for (; row < query.end; row++)
          follower.observe(sets[tokens.skill[row]], tokens.correct[row], tokens.item[row] || NO_ITEM);
        chances[index] = answer(follower, query);
      }
      return chances;
    };
  return {
    predict: answering((follower, { skill, item }) => follower.predict(sets[skill], item || NO_ITEM)),
    knowing: hasKnowing ? answering((follower, { skill }) => follower.knowing?.(sets[skill]) ?? NaN) : undefined,
    async release() {},
  };
}
