// Performance factors analysis (Pavlik, Cen and Koedinger, 2009). The log odds of a right answer are a sum over its
// skills: the skill's ease, and a weight each on the student's earlier right and wrong answers on it.
import { z } from 'zod';
import { setting } from '../../common/settings';
import { buildClassical } from './classical/classical-model';
import type { Relocate } from './classical/earlier-fit';
import { parameterTable } from './classical/parameters';
import { type History, INTERCEPT, penalisedSettings, regressionOnHistory } from './classical/penalised-logistic';
import type { TracingModel } from './model';
import { singleSkillsOf } from './single-skills';

const settingsSchema = z.strictObject({
  intercept: setting(z.boolean(), true, 'Intercept', 'One weight that every response has, whatever its skills.'),
  ...penalisedSettings.shape,
});

/** Each skill has three weights in a row. */
const easeOf = (skill: number): number => INTERCEPT + 1 + 3 * skill;
const rightOf = (skill: number): number => easeOf(skill) + 1;
const wrongOf = (skill: number): number => easeOf(skill) + 2;

/** New skills come last, so the saved weights stay where they were. */
const relocate: Relocate = ({ weights }) => [[INTERCEPT, weights.data]];

function startHistory(): History {
  const counts = new Map<number, number>();
  return {
    features(emit, skills) {
      for (const skill of skills) {
        emit(easeOf(skill), 1);
        for (const feature of [rightOf(skill), wrongOf(skill)]) emit(feature, counts.get(feature) ?? 0);
      }
    },
    observe(skills, correct) {
      for (const skill of skills) {
        const feature = correct ? rightOf(skill) : wrongOf(skill);
        counts.set(feature, (counts.get(feature) ?? 0) + 1);
      }
    },
  };
}

export const pfa: TracingModel<z.infer<typeof settingsSchema>> = {
  name: 'pfa',
  title: 'PFA',
  description:
    "Performance factors analysis, by Pavlik et al.: each skill's ease, and its counts of right and wrong answers. One epoch fits it fully.",
  settings: settingsSchema,
  classical: true,
  asPublished: { intercept: false, penalty: 0.001 },
  effort: () => 8,

  build: ({ penalty, intercept }, vocabulary) =>
    buildClassical(vocabulary, {
      ...regressionOnHistory(
        startHistory,
        easeOf(singleSkillsOf(vocabulary).names.length),
        penalty,
        relocate,
        intercept,
      ),
      parameters: ({ weights: { data } }) =>
        parameterTable(vocabulary, [
          {
            name: 'Ease',
            meaning: 'The log odds of a right first answer on the skill.',
            of: (skill) => data[INTERCEPT] + data[easeOf(skill)],
          },
          {
            name: 'Right answer',
            meaning: 'What each right answer on the skill adds to the log odds.',
            of: (skill) => data[rightOf(skill)],
          },
          {
            name: 'Wrong answer',
            meaning: 'What each wrong answer on the skill adds to the log odds.',
            of: (skill) => data[wrongOf(skill)],
          },
        ]),
    }),
};
