import { describe, expect, it } from 'vitest';
import type { Log } from '../../src/tracing/log';
import { tracingModels } from '../../src/tracing/models';
import { protocols } from '../../src/tracing/protocols';
import { runTracing } from '../../src/tracing/run';
import { Tracer } from '../../src/tracing/tracer';
import { parsePredictions, simulatedLog } from '../support/logs';

// Longer than the default window and the ghosh protocol's chunks, so that both edges are crossed.
const log = simulatedLog(6, 230, (name) => (name === 's5' ? 'test' : 'train'));
const student = 5;

/** Flips the response at `step`, and changes every response, skill and item after it. */
function changedFrom(step: number): Log {
  const row = log.starts[student] + step;
  return {
    ...log,
    correct: log.correct.map((correct, at) => (at >= row ? 1 - correct : correct)),
    skillSet: log.skillSet.map((skillSet, at) => (at > row ? (skillSet + 1) % log.skillSets.length : skillSet)),
    item: log.item.map((item, at) => (at > row ? (item + 1) % log.items.length : item)),
  };
}

describe.each(tracingModels.map(({ name }) => name))('%s does not see the future', (model) => {
  const request = { model, settings: { epochs: 2, validationSample: 20 }, useGivenSplit: true };

  it.each(protocols.map(({ name }) => name))('when it is trained and tested under %s', async (protocol) => {
    const predicted = async (given: Log) =>
      parsePredictions((await runTracing(given, { ...request, protocol })).predictionsCsv()).map(
        (row) => row.predicted,
      );
    const original = await predicted(log);
    for (const step of [0, 37, 210]) {
      const changed = await predicted(changedFrom(step));
      expect(changed.slice(0, step + 1)).toEqual(original.slice(0, step + 1));
      expect(changed[step + 1]).not.toEqual(original[step + 1]);
    }
    const cutShort = { ...log, starts: log.starts.with(student + 1, log.starts[student] + 38) };
    // A shorter history is padded to another length, whose sums may round differently.
    expect(await predicted(cutShort)).toEqual(original.slice(0, 38).map((chance) => expect.closeTo(chance, 5)));
  });

  it('in a timeline', async () => {
    const [trained] = (await runTracing(log, request)).models;
    const chances = async (given: Log) => {
      const tracer = new Tracer(trained, given);
      const { skills } = await tracer.timeline(student, ['k1']);
      await tracer.release();
      return skills[0].chances;
    };
    const original = await chances(log);
    const changed = await chances(changedFrom(37));
    expect(changed.slice(0, 38)).toEqual(original.slice(0, 38));
    expect(changed[38]).not.toEqual(original[38]);
  });
});
