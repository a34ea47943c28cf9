// Gervet et al.'s best logistic regression as they fit it: the ease of the item and of its skills, and the logs of the
// student's wins and attempts on each skill, on the item and overall. Every weight is free, under one L2 penalty.
import { NO_ITEM } from '../../log';
import type { Vocabulary } from '../../vocabulary';
import type { BuiltModel } from '../model';
import { singleSkillsOf } from '../single-skills';
import { buildClassical } from './classical-model';
import type { Relocate } from './earlier-fit';
import { parameterTable } from './parameters';
import { type History, INTERCEPT, regressionOnHistory } from './penalised-logistic';

/** scikit-learn's default, which they keep. */
const PENALTY = 1;

// The weight of each count of wins is followed by that of the attempts.
const ALL_WINS = INTERCEPT + 1;
const ITEM_WINS = ALL_WINS + 2;
const easeOf = (skill: number): number => ITEM_WINS + 2 + 3 * skill;
const winsOf = (skill: number): number => easeOf(skill) + 1;
const firstItemFor = (vocabulary: Vocabulary): number => easeOf(singleSkillsOf(vocabulary).names.length);

function startHistory(firstItem: number): History {
  const tallies = new Map<number, { wins: number; attempts: number }>();
  /** Each tally that a response belongs to, and the weight of its wins. All items share one such weight. */
  const talliesOf = (skills: readonly number[], item: number): number[][] => [
    [ALL_WINS, ALL_WINS],
    ...skills.map((skill) => [winsOf(skill), winsOf(skill)]),
    ...(item === NO_ITEM ? [] : [[firstItem + item, ITEM_WINS]]),
  ];
  return {
    features(emit, skills, item) {
      if (item !== NO_ITEM) emit(firstItem + item, 1);
      for (const skill of skills) emit(easeOf(skill), 1);
      for (const [key, feature] of talliesOf(skills, item)) {
        const tally = tallies.get(key);
        if (!tally) continue;
        emit(feature, Math.log1p(tally.wins));
        emit(feature + 1, Math.log1p(tally.attempts));
      }
    },
    observe(skills, correct, item) {
      for (const [key] of talliesOf(skills, item)) {
        const { wins = 0, attempts = 0 } = tallies.get(key) ?? {};
        tallies.set(key, { wins: wins + correct, attempts: attempts + 1 });
      }
    },
  };
}

export function buildUnconstrainedLogistic(vocabulary: Vocabulary): BuiltModel {
  const firstItem = firstItemFor(vocabulary);
  const relocate: Relocate = ({ weights: { data } }, saved) => [
    [INTERCEPT, data.subarray(0, firstItemFor(saved))],
    [firstItem, data.subarray(firstItemFor(saved))],
  ];
  return buildClassical(vocabulary, {
    ...regressionOnHistory(() => startHistory(firstItem), firstItem + vocabulary.items.length + 1, PENALTY, relocate),
    parameters: ({ weights: { data } }) =>
      parameterTable(
        vocabulary,
        [
          {
            name: 'Ease',
            meaning: "The log odds of a right first answer on the skill, before the item's own ease is added.",
            of: (skill) => data[INTERCEPT] + data[easeOf(skill)],
          },
          {
            name: 'Wins',
            meaning: 'The weight of log(1 + right answers on the skill).',
            of: (skill) => data[winsOf(skill)],
          },
          {
            name: 'Attempts',
            meaning: 'The weight of log(1 + answers on the skill).',
            of: (skill) => data[winsOf(skill) + 1],
          },
        ],
        ['all wins', 'all attempts', 'wins on the item', 'attempts on the item'].map((name, offset) => ({
          name: `Weight of ${name}`,
          value: data[ALL_WINS + offset],
        })),
      ),
  });
}
