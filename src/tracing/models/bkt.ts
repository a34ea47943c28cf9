import { z } from 'zod';
import { setting } from '../../common/settings';
import { type FloatArrays, mapValues } from '../../engine/arrays';
import { mean } from '../../statistics/summary';
import { type BktParameters, fitBkt, followBkt } from '../quick/bkt';
import type { Vocabulary } from '../vocabulary';
import * as extended from './classical/extended-bkt';
import {
  asWeights,
  type Following,
  followingPredictor,
  lossOn,
  trainingLog,
  wholeDataTraining,
} from './classical/followed';
import { KNOWLEDGE_COLUMNS, parameterTable } from './classical/parameters';
import type { BuiltModel, TracingModel } from './model';
import { LARGE_SAMPLE, trainingSettings } from './settings';

const settingsSchema = z.strictObject({
  itemChances: setting(
    z.enum(['auto', 'on', 'off']),
    'auto',
    'Guess and slip by item',
    'Each item moves those two chances. Auto does so in a fixed course such as Statics, whose published subjects are its items.',
  ),
  ...trainingSettings({ epochs: 1, patience: 1, validationSample: LARGE_SAMPLE }),
});

const WITH_ITEMS = { levels: 1, itemDifficulty: true, forgetting: false };
const ROUNDS_WITH_ITEMS = 20;

function follow(weights: FloatArrays): () => Following {
  const skills = Array.from(
    weights.known.data,
    (_, skill) => mapValues(weights, ({ data }) => data[skill]) as unknown as BktParameters,
  );
  return () => {
    const follower = followBkt(skills)();
    const knows = (skill: number): number => {
      const { guess, slip } = skills[skill];
      return (follower.mastery(skill) - guess) / (1 - slip - guess);
    };
    return { ...follower, knowing: (asked) => mean(asked.map(knows)) };
  };
}

function plainModel(vocabulary: Vocabulary): BuiltModel {
  return {
    notes: [],
    training(tokens, students, _random, chunkLength) {
      const log = trainingLog(vocabulary, tokens, students, chunkLength);
      return wholeDataTraining({}, () => {
        const fitted = fitBkt(log, [...log.students.keys()]);
        const weights = asWeights(
          mapValues(KNOWLEDGE_COLUMNS, (_, name) => fitted.map((skill) => skill[name as keyof BktParameters])),
        );
        return { weights, loss: lossOn(log, follow(weights)) };
      });
    },
    predictor: () => followingPredictor(vocabulary, follow, true),
    parameters: (weights) =>
      parameterTable(
        vocabulary,
        Object.entries(KNOWLEDGE_COLUMNS).map(([name, column]) => ({
          ...column,
          of: (skill) => weights[name].data[skill],
        })),
      ),
  };
}

function modelWithItems(vocabulary: Vocabulary): BuiltModel {
  return {
    notes: ["BKT's guess and slip differ by item here. Set itemChances to off for the plain model."],
    training(tokens, students, _random, chunkLength) {
      const log = trainingLog(vocabulary, tokens, students, chunkLength);
      return wholeDataTraining(extended.startingTerms(WITH_ITEMS, log), (start) => {
        let fit = { weights: start, loss: NaN };
        for (let round = 0; round < ROUNDS_WITH_ITEMS; round++) fit = extended.improve(WITH_ITEMS, log, fit.weights);
        return fit;
      });
    },
    predictor: () => followingPredictor(vocabulary, extended.follow, true),
    parameters: (weights) => extended.parametersOf(WITH_ITEMS, vocabulary, weights),
  };
}

export const bkt: TracingModel<z.infer<typeof settingsSchema>> = {
  name: 'bkt',
  title: 'BKT',
  description:
    'Bayesian knowledge tracing, by Corbett and Anderson: four chances for each skill. One epoch fits it fully.',
  settings: settingsSchema,
  classical: true,
  effort: () => 3,

  build: ({ itemChances }, vocabulary) =>
    itemChances === 'on' || (itemChances === 'auto' && vocabulary.fixedCourse)
      ? modelWithItems(vocabulary)
      : plainModel(vocabulary),
};
