import { describe, expect, it } from 'vitest';
import { foldRows } from '../../src/tracing/fold-rows';
import type { Log } from '../../src/tracing/log';
import { tracingModels } from '../../src/tracing/models';
import { planRun } from '../../src/tracing/plan';
import { runTracing } from '../../src/tracing/run';
import type { RunRequest } from '../../src/tracing/run-types';
import { rolesIn } from '../../src/tracing/student-roles';
import { logOf, parsePredictions } from '../support/logs';
import { spacedPractice } from '../support/spaced-practice';

const request = { model: 'logistic', protocol: 'time' } as const;

/** Each student's times, with outcomes that alternate. */
function timedLog(students: Record<string, number[]>, clockTimes = false): Log {
  const histories = Object.entries(students).map(([name, times]) => [
    name,
    times.map((_, step) => `a::${step % 2}`).join(' '),
  ]);
  return {
    ...logOf(Object.fromEntries(histories)),
    time: Float64Array.from(Object.values(students).flat()),
    clockTimes,
  };
}

function timesOfParts(log: Log, testFrom?: string) {
  const plan = planRun(log, { ...request, testFrom });
  const { train, valid, test } = foldRows(plan, plan.folds[0]);
  return [train, valid, test].map(({ rows }) => Array.from(rows, (row) => log.time[row]));
}

describe('the cuts', () => {
  it('fall nearest to the last fifth, and never within one time', () => {
    const log = timedLog({ s1: [1, 2, 3, 5, 5], s2: [2, 3, 4, 5, 6] });
    expect(timesOfParts(log)).toEqual([[1, 2, 3, 2, 3, 4], [5, 5, 5], [6]]);
    expect(timesOfParts(log, '4.5')).toEqual([[1, 2, 3, 2, 3], [4], [5, 5, 5, 6]]);
  });

  it('keep out of training whatever may be later, if times are missing or out of order', () => {
    const log = timedLog({ s1: [1, NaN, 2, NaN, 9, 3, NaN], s2: [NaN, NaN], s3: [2, 3, 4, 8] });
    expect(timesOfParts(log, '5')).toEqual([[1, NaN, 2, 2, 3], [4], [9, 8]]);
    expect(planRun(log, request).notes).toContain('5 responses have no time, and none of those is scored.');
  });

  it.each(['2026-03-02', '2026-03-02 09:30', '2026-03-02 00:00:07', '2026-03-02 09:30:00.250'])(
    'are recorded as %s, which gives them again',
    (date) => {
      const time = Date.parse(date.length > 10 ? `${date}Z` : date);
      const log = timedLog({ s1: [time - 9, time - 5, time - 2, time - 1, time] }, true);
      const plan = planRun(log, request);
      expect(plan.testFrom).toBe(date);
      expect(planRun(log, { ...request, testFrom: date }).folds).toEqual(plan.folds);
    },
  );

  const dated = timedLog({ s1: [Date.UTC(2026, 0), Date.UTC(2026, 1)] }, true);
  const ownClocks = timedLog({ s1: [0, 5, 9], s2: [0, 7, 8] });
  it.each<[Log, Partial<RunRequest>, RegExp]>([
    [timedLog({ s1: [NaN, NaN] }), {}, /has no times/],
    [timedLog({ s1: [3, 3] }), {}, /the same time/],
    [ownClocks, {}, /2 of its 2 students start at 0/],
    [ownClocks, { testFrom: '2026-03-02' }, /must start at a number/],
    [dated, { testFrom: '01/02/2026' }, /Write a date like/],
    [dated, { testFrom: '2026-02-30' }, /Write a date like/],
    [dated, { testFrom: '2026-01-01' }, /nothing to train on: the log runs from 2026-01-01 to 2026-02-01/],
    [dated, { testFrom: '2026-02-02' }, /nothing to test/],
    [dated, { testFrom: '2026-01-15', protocol: 'strict' }, /splits by student/],
  ])('are refused where they cannot be made (%#)', (log, changes, message) => {
    expect(() => planRun(log, { ...request, ...changes })).toThrow(message);
  });

  it('are made in numbers that start alike, once the user says where', () => {
    expect(timesOfParts(ownClocks, '8')).toEqual([[0, 5, 0], [7], [9, 8]]);
  });
});

describe('what comes after the cut', () => {
  const log = spacedPractice({ students: 8, responses: 40, skills: 3, sitting: 3 });
  const testFrom = '2026-02-10';
  const isLater = (row: number) => log.time[row] >= Date.parse(testFrom);
  const otherOutcomes: Log = {
    ...log,
    correct: log.correct.map((correct, row) => (isLater(row) ? 1 - correct : correct)),
    details: { ...log.details, duration: log.details?.duration?.map((seconds, row) => (isLater(row) ? 900 : seconds)) },
  };
  const allOther: Log = {
    ...otherOutcomes,
    skills: [...log.skills, 'new'],
    skillSets: [...log.skillSets, [log.skills.length]],
    items: [...log.items, 'new'],
    skillSet: log.skillSet.map((skillSet, row) => (isLater(row) && row % 2 ? log.skillSets.length : skillSet)),
    item: log.item.map((item, row) => (isLater(row) ? log.items.length : item)),
    time: log.time.map((time, row) => (isLater(row) ? 2 * time : time)),
  };
  const run = async (given: Log, model: string, protocol: RunRequest['protocol']) => {
    const settings =
      model === 'bidkt-plus' ? { epochs: 2, maxLength: 8, width: 8, recurrentLayer: false } : { epochs: 2 };
    const outcome = await runTracing(given, { model, protocol, testFrom, settings });
    return { ...outcome, chances: parsePredictions(outcome.predictionsCsv()).map(({ predicted }) => predicted) };
  };

  const models = tracingModels.filter(({ name, classical }) => classical || name === 'bidkt-plus');
  it.each(models.map(({ name }) => name))('reaches neither the training of %s nor its forecast', async (model) => {
    const original = await run(log, model, 'forecast');
    const changed = await run(allOther, model, 'time');
    expect(changed.models).toEqual([{ ...original.models[0], protocol: 'time' }]);
    expect(changed.result.curves).toEqual(original.result.curves);
    expect((await run(otherOutcomes, model, 'forecast')).chances).toEqual(original.chances);
    expect(original.chances).toHaveLength(log.time.filter((_, row) => isLater(row)).length);
  });

  it('is read response by response under time, whose first prediction is that of a forecast', async () => {
    const [original, changed, forecast] = await Promise.all([
      run(log, 'das3h', 'time'),
      run(otherOutcomes, 'das3h', 'time'),
      run(log, 'das3h', 'forecast'),
    ]);
    expect([changed.chances[0], forecast.chances[0]]).toEqual([original.chances[0], original.chances[0]]);
    expect(changed.chances).not.toEqual(original.chances);
  });
});

it('a student counts as trained on only with responses before validation, also in an earlier export', async () => {
  const before = { s1: [1, 2, 3, 4, 5, 6, 7], s2: [8] };
  const log = timedLog({ s1: [...before.s1, 8, 9], s2: [8, 9], s3: [9, 10] });
  const [model] = (await runTracing(log, { ...request, testFrom: '9' })).models;
  expect(rolesIn(log, model)).toEqual(['trained', 'validated', 'unseen']);
  expect(rolesIn(timedLog({ ...before, s1: [...before.s1, 8] }), model)).toEqual(['trained', 'validated']);
});
