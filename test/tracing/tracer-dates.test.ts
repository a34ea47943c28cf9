import { describe, expect, it, onTestFinished } from 'vitest';
import { DAY_MS } from '../../src/tables/dates';
import type { Log } from '../../src/tracing/log';
import { runTracing } from '../../src/tracing/run';
import { Tracer } from '../../src/tracing/tracer';
import type { TrainedModel } from '../../src/tracing/trained-model';
import { simulatedLog } from '../support/logs';
import { spacedPractice } from '../support/spaced-practice';

const log = spacedPractice({ forgetting: 'windows', students: 60, responses: 24, skills: 2 });
const lastTime = log.time[23];

const train = async (model: string, settings = {}, on = log) =>
  (await runTracing(on, { model, folds: [1], settings: { epochs: 1, ...settings } })).models[0];

function tracerOf(model: TrainedModel, on: Log = log) {
  const tracer = new Tracer(model, on);
  onTestFinished(() => tracer.release());
  return tracer;
}

const chanceAt = async (tracer: Tracer, asOf?: number) => (await tracer.heatMap([0], ['k0'], asOf)).rows[0].chances[0]!;

/** From the first student's twelfth response on, every result is another, and comes a week later. */
const changed: Log = {
  ...log,
  correct: log.correct.map((correct, row) => (row > 10 ? 1 - correct : correct)),
  time: log.time.map((time, row) => (row > 10 ? time + 7 * DAY_MS : time)),
};

describe.each([
  ['das3h', {}, true],
  ['logistic', {}, false],
  ['bidkt-plus', { width: 8 }, true],
  ['bidkt-plus', { width: 8, timeGaps: false, skillGaps: false }, false],
])('%s with %j', (name, settings, readsTimes) => {
  let trained: Promise<TrainedModel>;
  const model = () => (trained ??= train(name, settings));

  it('says whether time moves its chances', async () => {
    const tracer = tracerOf(await model());
    expect(await tracer.times()).toMatchObject({ readsTimes, clockTimes: true });
    expect(await chanceAt(tracer, lastTime)).toBe(await chanceAt(tracer));
    expect((await chanceAt(tracer, lastTime + 40 * DAY_MS)) !== (await chanceAt(tracer))).toBe(readsTimes);
  });

  it('reads nothing later than a date or a step, not even the next time', async () => {
    const tracers = [tracerOf(await model()), tracerOf(await model(), changed)];
    const asOf = log.time[11] - 1;
    const dated = await Promise.all(tracers.map((tracer) => tracer.timeline(0, ['k0'], { asOf, byDate: true })));
    expect(dated[0].responses).toHaveLength(11);
    expect(dated[1]).toEqual({ ...dated[0], role: dated[1].role });
    expect(dated[0].skills[0].chances.at(-1)).toMatchObject({
      time: asOf,
      chance: expect.closeTo(await chanceAt(tracers[1], asOf), 5),
    });
    const [one, other] = await Promise.all(tracers.map((tracer) => tracer.timeline(0, ['k0'])));
    expect(other.skills[0].chances.slice(0, 12)).toEqual(one.skills[0].chances.slice(0, 12));
  });
});

it("a timeline by date decays after the last practice, in dates or in a log's own numbers", async () => {
  const inDays = { ...log, clockTimes: false, time: log.time.map((time) => (time - log.time[0]) / DAY_MS) };
  for (const [given, day] of [
    [log, DAY_MS],
    [{ ...inDays, timeUnit: 86_400 }, 1],
  ] as const) {
    const tracer = tracerOf(await train('das3h', {}, given), given);
    const { chances } = (await tracer.timeline(0, ['k0'], { asOf: given.time[23] + 60 * day, byDate: true })).skills[0];
    const times = chances.map(({ time }) => time!);
    expect(times).toEqual(times.toSorted((a, b) => a - b));
    const afterwards = chances.filter(({ step }) => step === 24);
    expect(afterwards.at(-1)!.chance).toBeLessThan(afterwards[0].chance - 0.1);
    expect((await tracer.heatMap([0], ['k0'], given.time[0] - 1)).rows[0].attempts).toEqual([0]);
  }
});

it('a log with no times has no dates to show', async () => {
  expect(await tracerOf(await train('das3h'), simulatedLog(3, 6)).times()).toBeNull();
});
