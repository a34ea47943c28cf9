// Expands a study's varied settings into the combinations that it runs.
import { Random } from '../common/random';
import { Refusal } from '../common/refusal';
import { countOf, someOf } from '../common/wording';
import type { Arm, Configuration, SettingValue, StudyDraft } from './study';

export const MOST_RUNS = 10_000;
/** A random search gives up on finding more valid combinations after this many draws for each one wanted. */
const DRAWS_PER_SAMPLE = 50;
const DEFAULT_SAMPLES = 20;

type Values = Record<string, SettingValue>;
type Axis = [key: string, values: SettingValue[]];

export function tooManyRuns(count: number): Refusal {
  return new Refusal(
    `This study would have ${countOf(count, 'run')} or more, and the limit is ${MOST_RUNS.toLocaleString('en')}. Vary fewer values, or use a random search.`,
  );
}

function grid(axes: Axis[]): Values[] {
  const size = axes.reduce((product, [, values]) => product * values.length, 1);
  if (size > MOST_RUNS) throw tooManyRuns(size);
  return axes.reduce(
    (combinations, [key, values]) => combinations.flatMap((rest) => values.map((value) => ({ ...rest, [key]: value }))),
    [{}] as Values[],
  );
}

function oneAtATime(axes: Axis[], { settings }: Arm): Values[] {
  const base = Object.fromEntries(axes.map(([key]) => [key, settings[key]]));
  const changes = axes.flatMap(([key, values]) =>
    values.filter((value) => value !== base[key]).map((value) => ({ ...base, [key]: value })),
  );
  return [base, ...changes];
}

/** Skips combinations that clash, as heads and widths often do, but refuses a value that fits with nothing. */
function randomSearch(axes: Axis[], samples: number, check: (varied: Values) => void): Values[] {
  if (samples > MOST_RUNS) throw tooManyRuns(samples);
  const random = new Random('random search');
  const draw = (): Values =>
    Object.fromEntries(axes.map(([key, values]) => [key, values[random.below(values.length)]]));
  const fits = (varied: Values): boolean => {
    try {
      check(varied);
      return true;
    } catch (error) {
      if (error instanceof Refusal) return false;
      throw error;
    }
  };
  const found = new Map<string, Values>();
  for (let draws = 0; found.size < samples && draws < samples * DRAWS_PER_SAMPLE; draws++) {
    const varied = draw();
    if (fits(varied)) found.set(JSON.stringify(varied), varied);
  }
  // A value that fits in none of its tries is refused with the reason of the first.
  for (const [key, values] of axes) {
    for (const value of values) {
      const tries = Array.from({ length: 4 * DRAWS_PER_SAMPLE }, () => ({ ...draw(), [key]: value }));
      if (!tries.some(fits)) check(tries[0]);
    }
  }
  return [...found.values()];
}

/**
 * Each arm with each combination of the varied settings that its model has.
 *
 * @param arms With all of their settings.
 * @param check Refuses settings that cannot run.
 */
export function configurationsOf(
  arms: Arm[],
  { mode, settings, samples = DEFAULT_SAMPLES }: StudyDraft['vary'],
  check: (arm: Arm, settings: Values) => void,
): Omit<Configuration, 'seconds'>[] {
  const unknown = Object.keys(settings).filter((key) => !arms.some((arm) => Object.hasOwn(arm.settings, key)));
  if (unknown.length > 0) throw new Refusal(`No model in this study has the setting ${someOf(unknown)} to vary.`);
  return arms.flatMap((arm, index) => {
    const axes = Object.entries(settings).filter(([key]) => Object.hasOwn(arm.settings, key));
    const checkVaried = (varied: Values): void => check(arm, { ...arm.settings, ...varied });
    const combinations = {
      grid: () => grid(axes),
      random: () => randomSearch(axes, samples, checkVaried),
      'one-at-a-time': () => oneAtATime(axes, arm),
    }[mode]();
    combinations.forEach(checkVaried);
    return combinations.map((varied) => ({ arm: index, varied }));
  });
}
