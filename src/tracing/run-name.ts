import { unusedName } from '../common/wording';
import type { RunResult, SettingsPreset } from './run-types';

const LONGEST = 200;
/** Leaves room for the number that follows a name that is still taken. */
const LONGEST_STEM = LONGEST - 5;

/** What tells a run from another of the same model on the same data. */
export interface RunSetup extends Pick<RunResult, 'settings' | 'protocol' | 'seed' | 'testFrom' | 'origin'> {
  folds: number[];
}

export const setupOf = ({ settings, protocol, seed, testFrom, origin, folds }: RunResult): RunSetup => ({
  settings,
  protocol,
  seed,
  testFrom,
  origin,
  folds: folds.map(({ fold }) => fold),
});

const settingsAsText = ({ settings, protocol, seed, testFrom, origin, folds }: RunSetup): string[] =>
  Object.entries({
    ...settings,
    protocol,
    seed,
    ...(testFrom && { testFrom }),
    ...(origin && { from: origin }),
    folds: folds.join(' '),
  }).map(([key, value]) => `${key}=${value}`);

export const plainRunName = (model: string, dataset: string, preset?: SettingsPreset): string =>
  `${model}${preset ? ' as published' : ''} on ${dataset}`;

/**
 * A name that no other run has: `plain`, or that with whatever sets this run apart, or else with a number.
 *
 * @param namesake The run that is called `plain`, if there is one.
 */
export function unusedRunName(plain: string, setup: RunSetup, taken: string[], namesake?: RunSetup): string {
  const shared = settingsAsText(namesake ?? setup);
  const differences = settingsAsText(setup).filter((text) => !shared.includes(text));
  const stem = (differences.length > 0 ? `${plain} (${differences.join(', ')})` : plain).slice(0, LONGEST_STEM);
  return unusedName(stem, taken);
}
