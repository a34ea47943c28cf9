import { describe, expect, it } from 'vitest';
import { Random } from '../../src/common/random';
import { sigmoid } from '../../src/statistics/sigmoid';
import { DAY, timeUnitOf } from '../../src/tracing/clock';
import type { Log } from '../../src/tracing/log';
import { COLUMN, COLUMNS } from '../../src/tracing/models/next-step/paths/path-table';
import { runTracing } from '../../src/tracing/run';
import { logOf } from '../support/logs';
import { spacedPractice } from '../support/spaced-practice';

const run = (log: Log, model: string, settings = {}) => runTracing(log, { model, settings });
const aucOf = async (...request: Parameters<typeof run>) => (await run(...request)).result.auc!;

describe('on spaced practice', () => {
  const partOf = (student: number) => (student < 60 ? 'train' : 'test');
  const log = {
    ...spacedPractice({ forgetting: 'halfLife', students: 120, responses: 60, partOf }),
    details: undefined,
  };

  it('gains from the gaps, and is ahead of DAS3H', async () => {
    const timed = await aucOf(log, 'bidkt-plus');
    expect(timed).toBeGreaterThan((await aucOf(log, 'bidkt-plus', { timeGaps: false, skillGaps: false })) + 0.03);
    expect(timed).toBeGreaterThan(await aucOf(log, 'das3h'));
  });

  it.each([
    ['days', DAY],
    ['seconds', 1],
    ['milliseconds', 0.001],
  ])('knows plain numbers for %s', (_, unit) => {
    const time = log.time.map((moment) => (moment - log.time[0]) / 1000 / unit);
    expect(timeUnitOf({ ...log, clockTimes: false, time })).toBe(unit);
  });
});

describe('shared paths', () => {
  // Each class has its own order of skills, and was taught some of them well and others badly.
  const random = new Random('classes');
  const classes = Array.from({ length: 30 }, () =>
    random.shuffled(Array(12).keys()).map((skill) => ({ skill, taught: 1.5 * random.normal() })),
  );
  const history = (student: number) =>
    classes[student % classes.length]
      .flatMap(({ skill, taught }) => [0, 1].map(() => `k${skill}::${Number(random.chance(sigmoid(taught)))}`))
      .join(' ');
  const students = Object.fromEntries(Array.from({ length: 360 }, (_, student) => [student, history(student)]));
  students.alone = 'k3::1 k3::0 other::1 k5::1';
  const log = logOf(students, (name) => (Number(name) >= 300 ? 'test' : 'train'));

  it('tell how a class was taught, from rows that are no one student’s', async () => {
    const { result, models } = await run(log, 'bidkt-plus', { epochs: 1 });
    expect(result.auc).toBeGreaterThan((await aucOf(log, 'bidkt-plus', { epochs: 1, sharedPaths: false })) + 0.08);
    const sharing = models[0].weights['statistics/paths'].data.filter((_, at) => at % COLUMNS === COLUMN.students);
    expect(Math.min(...sharing)).toBeGreaterThanOrEqual(3);
  });
});
