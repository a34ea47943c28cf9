// DAS3H (Choffin et al., 2019). The log odds of a right answer are the item's ease plus, for each of its skills, the
// skill's ease and weights on log(1 + wins) and log(1 + attempts) in each window of time. Responses leave the short
// windows as time passes, which is how it forgets. The paper's weight for each student says nothing of a new one, and
// is left out, as Gervet et al. leave it out.
import type { FloatArrays } from '../../engine/arrays';
import { DAY, firstAfter, HOUR } from '../clock';
import { NO_ITEM } from '../log';
import type { FittedParameters } from '../mastery-types';
import type { Vocabulary } from '../vocabulary';
import { buildClassical } from './classical/classical-model';
import type { Relocate } from './classical/earlier-fit';
import { parameterTable } from './classical/parameters';
import {
  type History,
  INTERCEPT,
  type PenalisedSettings,
  penalisedSettings,
  regressionOnHistory,
} from './classical/penalised-logistic';
import type { TracingModel } from './model';
import { singleSkillsOf } from './single-skills';

const ALL_TIME = { name: 'ever', phrase: 'so far', seconds: Infinity };
const WINDOWS = [
  { name: 'hour', phrase: 'in the last hour', seconds: HOUR },
  { name: 'day', phrase: 'in the last day', seconds: DAY },
  { name: 'week', phrase: 'in the last week', seconds: 7 * DAY },
  { name: 'month', phrase: 'in the last 30 days', seconds: 30 * DAY },
  ALL_TIME,
];

/** Where each weight is: the items' come first, and then each skill's in a row. */
class Layout {
  readonly windows: typeof WINDOWS;
  readonly size: number;

  constructor(private readonly vocabulary: Vocabulary) {
    this.windows = vocabulary.times ? WINDOWS : [ALL_TIME];
    this.size = this.ease(singleSkillsOf(vocabulary).names.length);
  }

  item(token: number): number {
    return INTERCEPT + token;
  }

  ease(skill: number): number {
    return this.item(this.vocabulary.items.length + 1) + skill * (1 + 2 * this.windows.length);
  }

  wins(skill: number, window: number): number {
    return this.ease(skill) + 1 + 2 * window;
  }

  attempts(skill: number, window: number): number {
    return this.wins(skill, window) + 1;
  }
}

/** A student's responses on one skill: the time of each, and the wins before each and after the last. */
interface Practice {
  times: number[];
  winsBefore: number[];
}

function startHistory(layout: Layout): History {
  const practised = new Map<number, Practice>();
  return {
    features(emit, skills, item, time) {
      if (item !== NO_ITEM) emit(layout.item(item), 1);
      for (const skill of skills) {
        emit(layout.ease(skill), 1);
        const practice = practised.get(skill);
        if (!practice) continue;
        const { times, winsBefore } = practice;
        layout.windows.forEach(({ seconds }, window) => {
          const first = firstAfter(times, time - seconds);
          if (first === times.length) return;
          emit(layout.wins(skill, window), Math.log1p(winsBefore[times.length] - winsBefore[first]));
          emit(layout.attempts(skill, window), Math.log1p(times.length - first));
        });
      }
    },
    observe(skills, correct, _item, time = NaN) {
      for (const skill of skills) {
        const practice = practised.get(skill) ?? { times: [], winsBefore: [0] };
        practised.set(skill, practice);
        practice.winsBefore.push(practice.winsBefore[practice.times.length] + correct);
        practice.times.push(time);
      }
    },
  };
}

function relocateInto(layout: Layout): Relocate {
  return ({ weights: { data } }, vocabulary) => {
    const firstSkill = new Layout(vocabulary).ease(0);
    return [
      [INTERCEPT, data.subarray(0, firstSkill)],
      [layout.ease(0), data.subarray(firstSkill)],
    ];
  };
}

function parametersOf(vocabulary: Vocabulary, layout: Layout, { weights: { data } }: FloatArrays): FittedParameters {
  const ease = {
    name: 'Ease',
    meaning: "The log odds of a right first answer on the skill, before the item's own ease is added.",
    of: (skill: number) => data[INTERCEPT] + data[layout.ease(skill)],
  };
  const counts = layout.windows.flatMap(({ name, phrase }, window) => [
    {
      name: `Wins, ${name}`,
      meaning: `The weight of log(1 + right answers on the skill ${phrase}).`,
      of: (skill: number) => data[layout.wins(skill, window)],
    },
    {
      name: `Attempts, ${name}`,
      meaning: `The weight of log(1 + answers on the skill ${phrase}).`,
      of: (skill: number) => data[layout.attempts(skill, window)],
    },
  ]);
  return parameterTable(vocabulary, [ease, ...counts]);
}

export const das3h: TracingModel<PenalisedSettings> = {
  name: 'das3h',
  title: 'DAS3H',
  description:
    "Choffin et al.'s model of forgetting: the ease of items and skills, and each skill's wins and attempts in five windows of time. One epoch fits it fully.",
  settings: penalisedSettings,
  classical: true,
  asPublished: {},
  effort: () => 20,

  build({ penalty }, vocabulary) {
    const layout = new Layout(vocabulary);
    return {
      ...buildClassical(vocabulary, {
        ...regressionOnHistory(() => startHistory(layout), layout.size, penalty, relocateInto(layout)),
        parameters: (weights) => parametersOf(vocabulary, layout, weights),
      }),
      readsTimes: vocabulary.times !== undefined,
      notes: vocabulary.times ? [] : ['This log has no times, so DAS3H counts over all time only, and cannot forget.'],
    };
  },
};
