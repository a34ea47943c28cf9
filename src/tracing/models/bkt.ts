import { z } from 'zod';
import { type FloatArrays, mapValues } from '../../engine/arrays';
import { mean } from '../../statistics/summary';
import { type BktParameters, fitBkt, followBkt } from '../quick/bkt';
import {
  asWeights,
  type Following,
  followingPredictor,
  lossOn,
  trainingLog,
  wholeDataTraining,
} from './classical/followed';
import { KNOWLEDGE_COLUMNS, parameterTable } from './classical/parameters';
import type { TracingModel } from './model';
import { LARGE_SAMPLE, trainingSettings } from './settings';

const settingsSchema = z.strictObject(trainingSettings({ epochs: 1, patience: 1, validationSample: LARGE_SAMPLE }));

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

export const bkt: TracingModel<z.infer<typeof settingsSchema>> = {
  name: 'bkt',
  title: 'BKT',
  description:
    'Bayesian knowledge tracing, by Corbett and Anderson: four chances for each skill. One epoch fits it fully.',
  settings: settingsSchema,
  classical: true,
  effort: () => 3,

  build: (_, vocabulary) => ({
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
  }),
};
