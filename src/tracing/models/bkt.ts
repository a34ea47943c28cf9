import { z } from 'zod';
import { setting } from '../../common/settings';
import { type FloatArrays, mapValues } from '../../engine/arrays';
import { mean } from '../../statistics/summary';
import { BKT_RESTRAINTS, type BktParameters, type BktRestraints, fitBkt, followBkt } from '../quick/bkt';
import type { Vocabulary } from '../vocabulary';
import { asWeights, buildClassical, lossOn, type ModelFollower } from './classical/classical-model';
import { buildExtendedBkt } from './classical/extended-bkt';
import { KNOWLEDGE_COLUMNS, parameterTable } from './classical/parameters';
import type { BuiltModel, TracingModel } from './model';
import { LARGE_SAMPLE, usualSettings } from './settings';

const settingsSchema = z.strictObject({
  itemChances: setting(
    z.enum(['auto', 'on', 'off']),
    'auto',
    'Guess and slip by item',
    'Each item moves those two chances. Auto does so in a fixed course such as Statics, whose published subjects are its items.',
  ),
  priorWeight: setting(
    z.number().min(0.001).max(1000),
    BKT_RESTRAINTS.priorWeight,
    'Weight of the priors',
    'How many responses the prior on each chance is worth. Not used with guess and slip by item.',
  ),
  mostGuessOrSlip: setting(
    z.number().min(0.01).max(0.999),
    BKT_RESTRAINTS.mostGuessOrSlip,
    'Highest guess or slip',
    'Above a half, a right answer may count against knowing. Not used with guess and slip by item.',
  ),
  ...usualSettings({ epochs: 1, patience: 1, validationSample: LARGE_SAMPLE }),
});

const WITH_ITEMS = { levels: 1, ability: true, itemDifficulty: true, forgetting: false };
const ROUNDS_WITH_ITEMS = 20;

const skillsIn = (weights: FloatArrays): BktParameters[] =>
  Array.from(
    weights.known.data,
    (_, skill) => mapValues(weights, ({ data }) => data[skill]) as unknown as BktParameters,
  );

function follow(weights: FloatArrays): () => ModelFollower {
  const skills = skillsIn(weights);
  return () => {
    const follower = followBkt(skills)();
    const knows = (skill: number): number => {
      const { guess, slip } = skills[skill];
      return (follower.mastery(skill) - guess) / (1 - slip - guess);
    };
    return { ...follower, knowing: (asked) => mean(asked.map(knows)) };
  };
}

function plainModel(restraints: BktRestraints, vocabulary: Vocabulary): BuiltModel {
  return buildClassical(vocabulary, {
    fit(log) {
      const { earlier } = log;
      const priors = earlier && skillsIn(earlier.weights).map((modes) => ({ modes, evidence: earlier.evidence }));
      const fitted = fitBkt(log, [...log.students.keys()], restraints, priors);
      const weights = asWeights(
        mapValues(KNOWLEDGE_COLUMNS, (_, name) => fitted.map((skill) => skill[name as keyof BktParameters])),
      );
      return { weights, loss: lossOn(log, follow(weights)) };
    },
    follow,
    hasKnowing: true,
    parameters(weights) {
      const columns = Object.entries(KNOWLEDGE_COLUMNS).map(([name, column]) => ({
        ...column,
        of: (skill: number) => weights[name].data[skill],
      }));
      return parameterTable(vocabulary, columns);
    },
  });
}

function modelWithItems(vocabulary: Vocabulary): BuiltModel {
  return {
    ...buildExtendedBkt(WITH_ITEMS, vocabulary, ROUNDS_WITH_ITEMS),
    notes: ["BKT's guess and slip differ by item here. Set itemChances to off for the plain model."],
  };
}

export const bkt: TracingModel<z.infer<typeof settingsSchema>> = {
  name: 'bkt',
  title: 'BKT',
  description:
    'Bayesian knowledge tracing, by Corbett and Anderson: four chances for each skill. One epoch fits it fully.',
  settings: settingsSchema,
  classical: true,
  asPublished: { itemChances: 'off', priorWeight: 0.001, mostGuessOrSlip: 0.999 },
  effort: () => 3,

  build: ({ itemChances, ...restraints }, vocabulary) =>
    itemChances === 'on' || (itemChances === 'auto' && vocabulary.fixedCourse)
      ? modelWithItems(vocabulary)
      : plainModel(restraints, vocabulary),
};
