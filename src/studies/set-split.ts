// How a tracing study splits each of its logs. A stored set names only what differs from version 0.1.0's split.
import { keptGivenSplit } from '../tracing/first-release';
import type { Log } from '../tracing/log';
import type { RunPlan } from '../tracing/plan';
import type { RunRequest } from '../tracing/run-types';
import { givenSplit } from '../tracing/splits';
import type { TracingStudy } from './study';

type SetSplit = Pick<TracingStudy['sets'][number], 'protocol' | 'useGivenSplit' | 'testFrom'>;

/** What a prepared study stores of a set's plan. */
export function storedSplitOf(log: Log, { protocol, testFrom }: RunPlan, useGivenSplit = true): SetSplit {
  if (testFrom !== undefined) return { protocol, testFrom };
  const matters = protocol === 'pykt' ? log.parts !== null : givenSplit(log) !== undefined;
  return matters && useGivenSplit !== keptGivenSplit(protocol) ? { protocol, useGivenSplit } : { protocol };
}

/** What a draft or a run must ask for, to get a stored set's split again. */
export function splitRequestOf({ protocol, useGivenSplit, testFrom }: SetSplit): SetSplit & Partial<RunRequest> {
  const keeps = useGivenSplit ?? keptGivenSplit(protocol);
  return { protocol, ...(!keeps && { useGivenSplit: false }), ...(testFrom !== undefined && { testFrom }) };
}

/** What the split adds to a run's key, beside its protocol and fold. */
export const splitKeyOf = ({ useGivenSplit, testFrom }: SetSplit): (boolean | string)[] =>
  [useGivenSplit, testFrom].filter((choice) => choice !== undefined);
