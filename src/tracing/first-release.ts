// What version 0.1.0 did unasked, and today's defaults would not. Its studies and unfinished runs are held to it.
import { filterKeys } from '../engine/arrays';
import type { Log } from './log';
import { defaultProtocol } from './protocols';
import type { RunRequest } from './run-types';

export const FIRST_RELEASE = '0.1.0';

const LATER_FEATURES = {
  sharedPaths: false,
  regressionStart: false,
  timeGaps: false,
  skillGaps: false,
  durations: false,
  hints: false,
  attempts: false,
};
const laterSettings = (model: string): Record<string, boolean> => (model === 'bidkt-plus' ? LATER_FEATURES : {});

const EARLIER_DEFAULTS: Record<string, Record<string, number>> = {
  'bidkt-plus': { learningRate: 4e-3, averagedSteps: 100 },
};

/** The settings with those that came later turned off, and with its own default for any that has changed since. */
export function withLaterSettingsOff<Value>(
  model: string,
  settings: Record<string, Value>,
): Record<string, Value | boolean | number> {
  return { ...laterSettings(model), ...EARLIER_DEFAULTS[model], ...settings };
}

/** The reverse, for the keys under which it stored its work. */
export function withoutLaterSettings<Value>(model: string, settings: Record<string, Value>): Record<string, Value> {
  return filterKeys(settings, (key) => !(key in laterSettings(model) && settings[key] === false));
}

/** Under `strict` it made its own folds. */
export const keptGivenSplit = (protocol: string): boolean => protocol !== 'strict';

export function requestOfFirstRelease(request: RunRequest, log: Log): RunRequest {
  const suited = defaultProtocol({ parts: log.parts });
  const protocol = request.protocol ?? (suited === 'pykt' ? 'ghosh' : suited);
  return {
    ...request,
    protocol,
    useGivenSplit: request.useGivenSplit ?? keptGivenSplit(protocol),
    settings: withLaterSettingsOff(request.model, request.settings ?? {}),
  };
}
