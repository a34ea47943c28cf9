import { describe, expect, it } from 'vitest';
import { HOUR } from '../../src/tracing/clock';
import { type Detail, DETAILS, type Log } from '../../src/tracing/log';
import { tracingModels } from '../../src/tracing/models';
import { findProtocol } from '../../src/tracing/protocols';
import { runTracing } from '../../src/tracing/run';
import type { RunRequest } from '../../src/tracing/run-types';
import { Tracer } from '../../src/tracing/tracer';
import { parsePredictions } from '../support/logs';
import { spacedPractice } from '../support/spaced-practice';

// Longer than the default window and the ghosh protocol's chunks, so that both edges are crossed.
const student = 5;
const log = spacedPractice({
  students: 6,
  responses: 230,
  skills: 4,
  partOf: (at) => (at === student ? 'test' : 'train'),
});
const first = log.starts[student];
const BRIEFLY = { epochs: 2, validationSample: 20 };

/** The first step from this one on that follows the one before within a sitting, and is followed on its skill. */
function inSitting(step: number): number {
  const row = first + step;
  const isWithin = (at: number) => log.time[at] - log.time[at - 1] < 300_000;
  return isWithin(row) && isWithin(row + 1) && log.skillSet[row] === log.skillSet[row + 1] ? step : inSitting(step + 1);
}

/** The response at `step` takes ten minutes more, and all that follows comes so much later. */
const slowerAt = (step: number, given = log, seconds = 600): Log => ({
  ...given,
  time: given.time.map((time, at) => (at >= first + step ? time + 1000 * seconds : time)),
});

const withMore = (detail: Detail, step: number, given = log): Log => ({
  ...given,
  details: {
    ...given.details,
    [detail]: given.details![detail]!.map((value, at) => value + (at >= first + step ? 7 : 0)),
  },
});

/** Changes the outcome, time and details of the response at `step`, and everything about those after it. */
function changedFrom(step: number): Log {
  const row = first + step;
  const detailed = DETAILS.reduce((changed, detail) => withMore(detail, step, changed), log);
  return {
    ...slowerAt(step + 1, slowerAt(step, detailed), 50 * HOUR),
    correct: log.correct.map((correct, at) => (at >= row ? 1 - correct : correct)),
    skillSet: log.skillSet.map((skillSet, at) => (at > row ? (skillSet + 1) % log.skillSets.length : skillSet)),
    item: log.item.map((item, at) => (at > row ? (item + 1) % log.items.length : item)),
  };
}

async function predicted(given: Log, request: RunRequest) {
  const rows = parsePredictions((await runTracing(given, request)).predictionsCsv());
  const unscored = findProtocol(request.protocol ?? 'gervet').skipsFirst ? [0] : [];
  return [...unscored, ...rows.map((row) => row.predicted)];
}

describe.each(tracingModels.map(({ name }) => name))('%s does not see the future', (model) => {
  // The protocols that split by time have a test of their own, and gervet reads a log without copies as strict does.
  it.each([
    ['strict', [0, inSitting(37), inSitting(205)]],
    ['ghosh', [inSitting(205)]],
    // Its window slides in the same way for every model.
    ...(model === 'bidkt-plus' ? [['pykt', [inSitting(205)]] as const] : []),
  ] as const)('when it is trained and tested under %s', async (protocol, steps) => {
    const request = { model, settings: BRIEFLY, protocol };
    const original = await predicted(log, request);
    for (const step of steps) {
      const changed = await predicted(changedFrom(step), request);
      expect(changed.slice(0, step + 1)).toEqual(original.slice(0, step + 1));
      expect(changed[step + 1]).not.toEqual(original[step + 1]);
    }
    if (protocol !== 'strict') return;
    const cutShort = { ...log, starts: log.starts.with(student + 1, first + 38) };
    // A shorter history is padded to another length, whose sums may round differently.
    expect(await predicted(cutShort, request)).toEqual(
      original.slice(0, 38).map((chance) => expect.closeTo(chance, 5)),
    );
  });

  it('in a timeline', async () => {
    const [trained] = (await runTracing(log, { model, settings: BRIEFLY })).models;
    const step = inSitting(37);
    const chances = async (given: Log) => {
      const tracer = new Tracer(trained, given);
      const { skills } = await tracer.timeline(student, [log.skills[log.skillSets[log.skillSet[first + step]][0]]]);
      await tracer.release();
      return skills[0].chances.map(({ chance }) => chance);
    };
    const original = await chances(log);
    const changed = await chances(changedFrom(step));
    expect(changed.slice(0, step + 1)).toEqual(original.slice(0, step + 1));
    expect(changed[step + 1]).not.toEqual(original[step + 1]);
  });
});

describe('each kind of context that bidkt-plus reads', () => {
  const step = inSitting(37);
  const NONE = { timeGaps: false, skillGaps: false, durations: false, hints: false, attempts: false };
  const reading = (settings: object) => ({ model: 'bidkt-plus', settings: { ...BRIEFLY, ...NONE, ...settings } });
  const changes = {
    timeGaps: slowerAt(step),
    skillGaps: slowerAt(step),
    durations: withMore('duration', step),
    hints: withMore('hints', step),
    attempts: withMore('attempts', step),
  };

  it.each(Object.entries(changes))(
    '%s tells later responses of this one, and never this one',
    async (name, changed) => {
      const request = reading({ [name]: true });
      const before = await predicted(log, request);
      const after = await predicted(changed, request);
      expect(after.slice(0, step + 1)).toEqual(before.slice(0, step + 1));
      expect(after[step + 1]).not.toEqual(before[step + 1]);
    },
  );

  it('is not read when it is off', async () => {
    const changed = DETAILS.reduce((given, detail) => withMore(detail, step, given), slowerAt(step, log, 50 * HOUR));
    expect(await predicted(changed, reading({}))).toEqual(await predicted(log, reading({})));
  });

  it.each(['timeGaps', 'skillGaps'])('%s sees a break before the response itself', async (name) => {
    const request = reading({ [name]: true });
    const after = await predicted(slowerAt(step, log, 50 * HOUR), request);
    expect(after[step]).not.toEqual((await predicted(log, request))[step]);
  });
});
