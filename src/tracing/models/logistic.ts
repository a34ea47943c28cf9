import { z } from 'zod';
import { setting } from '../../common/settings';
import type { FloatArrays } from '../../engine/arrays';
import type { FittedParameters } from '../mastery-types';
import { fitLogistic, followLogistic, parametersBehind } from '../quick/logistic';
import { type Layout, layoutOf } from '../quick/logistic-features';
import type { Vocabulary } from '../vocabulary';
import { asWeights, buildClassical, lossOn, type ModelFollower } from './classical/classical-model';
import { earlierEstimate, type Relocate } from './classical/earlier-fit';
import { parameterTable } from './classical/parameters';
import { buildUnconstrainedLogistic } from './classical/unconstrained-logistic';
import type { TracingModel } from './model';
import { LARGE_SAMPLE, usualSettings } from './settings';
import { singleSkillsOf } from './single-skills';

const settingsSchema = z.strictObject({
  constrained: setting(
    z.boolean(),
    true,
    'Constrained',
    'Right answers can only raise a chance, and wrong ones lower it. Off, weights on wins and attempts are free, and each item has counts too.',
  ),
  ...usualSettings({ epochs: 1, patience: 1, validationSample: LARGE_SAMPLE }),
});

const layoutFor = (vocabulary: Vocabulary): Layout =>
  layoutOf({ skills: singleSkillsOf(vocabulary).names, items: ['', ...vocabulary.items] });

/** The two parameters that the skills share come after the last weight. */
function relocateInto(layout: Layout): Relocate {
  return ({ weights }, vocabulary) => {
    const saved = layoutFor(vocabulary);
    const parameters = parametersBehind(saved, weights.data);
    const blocks = ['allRight', 'wrong', 'bias', 'item', 'size'] as const;
    return blocks.map((block, index) => [layout[block], parameters.subarray(saved[block], saved[blocks[index + 1]])]);
  };
}

function parametersOf(
  vocabulary: Vocabulary,
  layout: Layout,
  { weights: { data }, typicalItem }: FloatArrays,
): FittedParameters {
  const ease = (skill: number): number => data[layout.bias] + data[layout.skill + skill] + typicalItem.data[skill];
  const right = (skill: number): number => data[layout.right + skill];
  const wrong = (skill: number): number => -data[layout.wrong + skill];
  const columns = [
    { name: 'Ease', meaning: 'The log odds of a right first answer to an average item of the skill.', of: ease },
    { name: 'Right answers', meaning: 'The weight of log(1 + right answers on the skill).', of: right },
    { name: 'Wrong answers', meaning: 'The weight of log(1 + wrong answers on the skill).', of: wrong },
  ];
  return parameterTable(vocabulary, columns, [
    { name: 'Weight of all right answers', value: data[layout.allRight] },
    { name: 'Weight of all wrong answers', value: -data[layout.allWrong] },
  ]);
}

export const logistic: TracingModel<z.infer<typeof settingsSchema>> = {
  name: 'logistic',
  title: 'Logistic regression',
  description:
    "Gervet et al.'s best logistic model: the item's ease, and counts of right and wrong answers. One epoch fits it fully.",
  settings: settingsSchema,
  classical: true,
  asPublished: { constrained: false },
  effort: () => 8,

  build({ constrained }, vocabulary) {
    if (!constrained) return buildUnconstrainedLogistic(vocabulary);
    const layout = layoutFor(vocabulary);
    const follow = ({ weights, typicalItem }: FloatArrays): (() => ModelFollower) =>
      followLogistic({
        layout,
        weights: Float64Array.from(weights.data),
        typicalItem: Float64Array.from(typicalItem.data),
      });

    return buildClassical(vocabulary, {
      fit(log) {
        const earlier = earlierEstimate(log.earlier, layout.size + 2, relocateInto(layout));
        const { weights: fitted, typicalItem } = fitLogistic(log, [...log.students.keys()], layout, undefined, earlier);
        typicalItem.set(log.earlier?.weights.typicalItem.data ?? []);
        const weights = asWeights({ weights: fitted, typicalItem });
        return { weights, loss: lossOn(log, follow(weights)) };
      },
      follow,
      parameters: (weights) => parametersOf(vocabulary, layout, weights),
    });
  },
};
