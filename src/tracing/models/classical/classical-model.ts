// Training and prediction for the models that are not networks, which follow a student response by response.
import { groupBy } from '../../../common/group-by';
import { type Arrays, type FloatArrays, mapValues } from '../../../engine/arrays';
import type { Learner } from '../../../engine/train';
import type { Clock } from '../../clock';
import { type Log, NO_ITEM } from '../../log';
import { forEachRow } from '../../quick/follower';
import type { Tokens, Vocabulary } from '../../vocabulary';
import { type BuiltModel, chunksOf, type LivePredictor, type Predictor, type Query, type Span } from '../model';
import { LEAST_GAIN } from '../settings';
import { singleSkillsOf } from '../single-skills';
import { type EarlierFit, earlierFitOf } from './earlier-fit';

/** Follows one student. Items are tokens, with NO_ITEM for an unknown one, and times are those of a `Clock`. */
export interface ModelFollower {
  predict(skills: readonly number[], item: number, asked?: number): number;
  observe(skills: readonly number[], correct: number, item: number, answered?: number): void;
  /** The chance of knowing the skills, in a model that has one. */
  knowing?(skills: readonly number[]): number;
}

export const asWeights = (columns: Record<string, ArrayLike<number>>): FloatArrays =>
  mapValues(columns, (values) => ({ shape: [values.length], data: Float32Array.from(values) }));

export interface TrainingLog extends Log {
  clock?: Clock;
  /** The saved fit that training goes on from. */
  earlier?: EarlierFit;
}

export interface ClassicalModel extends Pick<BuiltModel, 'parameters'> {
  initialWeights?(log: TrainingLog): FloatArrays;
  /** One epoch, on all of the data. */
  fit(log: TrainingLog, weights: FloatArrays): { weights: FloatArrays; loss: number };
  follow(weights: FloatArrays): () => ModelFollower;
  /** Whether its followers have `knowing`. */
  hasKnowing?: boolean;
}

export function buildClassical(vocabulary: Vocabulary, model: ClassicalModel): BuiltModel {
  return {
    notes: [],
    parameters: model.parameters,
    predictor: () => predictorOf(vocabulary, model),
    live: (weights) => livePredictorOf(vocabulary, model.follow(weights)),
    training(tokens, students, _random, chunkLength, start) {
      const log = trainingLog(vocabulary, tokens, students, chunkLength);
      log.earlier = start && earlierFitOf(start, log);
      const learner: Learner<Arrays> = {
        state: model.initialWeights?.(log) ?? {},
        async step() {
          const { weights, loss } = model.fit(log, learner.state);
          learner.state = weights;
          return loss;
        },
        weights: () => learner.state,
        async release() {},
      };
      return { learner, batches: () => [() => ({})], leastGain: LEAST_GAIN };
    },
  };
}

/** The training rows as a log of their own, with a "student" for each history, and skills and items by token. */
function trainingLog(vocabulary: Vocabulary, tokens: Tokens, students: Span[], chunkLength = Infinity): TrainingLog {
  const histories = students.flatMap((student) => chunksOf(student, chunkLength));
  const starts = new Uint32Array(histories.length + 1);
  histories.forEach(({ start, end }, index) => (starts[index + 1] = starts[index] + end - start));
  const rows = starts[histories.length];
  const skillSet = new Uint32Array(rows);
  const item = new Int32Array(rows);
  const correct = new Uint8Array(rows);
  histories.forEach(({ start, end }, index) => {
    skillSet.set(tokens.skill.subarray(start, end), starts[index]);
    item.set(tokens.item.subarray(start, end), starts[index]);
    correct.set(tokens.correct.subarray(start, end), starts[index]);
  });
  const timesOf = (column: Float64Array): Float64Array => {
    const times = new Float64Array(rows);
    histories.forEach(({ start, end }, index) => times.set(column.subarray(start, end), starts[index]));
    return times;
  };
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
    clock: tokens.clock && { asked: timesOf(tokens.clock.asked), answered: timesOf(tokens.clock.answered) },
  };
}

/** The mean log loss of a log's responses. */
export function lossOn(log: Log, follow: () => ModelFollower): number {
  let loss = 0;
  for (const student of log.students.keys()) {
    const follower = follow();
    forEachRow(log, student, (row, skills) => {
      const chance = follower.predict(skills, log.item[row]);
      loss -= Math.log(log.correct[row] ? chance : 1 - chance);
      follower.observe(skills, log.correct[row], log.item[row]);
    });
  }
  return loss / log.correct.length;
}

function observeRow(follower: ModelFollower, sets: number[][], tokens: Tokens, row: number): void {
  const { skill, correct, item, clock } = tokens;
  follower.observe(sets[skill[row]], correct[row], item[row] || NO_ITEM, clock?.answered[row]);
}

function livePredictorOf(vocabulary: Vocabulary, follow: () => ModelFollower): LivePredictor {
  const { sets } = singleSkillsOf(vocabulary);
  return {
    follow(start) {
      const follower = follow();
      let row = start;
      return async (tokens, end, questions) => {
        for (; row < end; row++) observeRow(follower, sets, tokens, row);
        return Float32Array.from(questions, ({ skill, item, time }) =>
          follower.predict(sets[skill], item || NO_ITEM, time),
        );
      };
    },
    async release() {},
  };
}

/** Answers queries by following each history once. */
function predictorOf(vocabulary: Vocabulary, model: ClassicalModel): Predictor {
  const { sets } = singleSkillsOf(vocabulary);
  const answering =
    (answer: (follower: ModelFollower, query: Query, time?: number) => number): Predictor['predict'] =>
    async (weights, tokens, queries) => {
      const follow = model.follow(weights);
      const answered = tokens.clock?.answered;
      const chances = new Float32Array(queries.length);
      for (const [start, indices] of groupBy(queries.keys(), (index) => queries[index].start)) {
        const follower = follow();
        let row = start;
        for (const index of indices.sort((a, b) => queries[a].end - queries[b].end)) {
          for (; row < queries[index].end; row++) observeRow(follower, sets, tokens, row);
          const time = queries[index].time ?? (row > start ? answered?.[row - 1] : undefined);
          chances[index] = answer(follower, queries[index], time);
        }
      }
      return chances;
    };
  return {
    predict: answering((follower, { skill, item }, time) => follower.predict(sets[skill], item || NO_ITEM, time)),
    knowing: model.hasKnowing ? answering((follower, { skill }) => follower.knowing?.(sets[skill]) ?? NaN) : undefined,
    async release() {},
  };
}
