import { expect, it, onTestFinished } from 'vitest';
import { encodeSafetensors } from '../../src/engine/safetensors';
import type { Log } from '../../src/tracing/log';
import { predictLog } from '../../src/tracing/predict-log';
import { runTracing } from '../../src/tracing/run';
import { Tracer } from '../../src/tracing/tracer';
import { decodeModel, encodeModel, type TrainedModel } from '../../src/tracing/trained-model';
import { buildVocabulary, tokensOfSingleSkills } from '../../src/tracing/vocabulary';
import { logOf, parsePredictions, readCase, simulatedLog } from '../support/logs';

const quick = { model: 'bidkt', settings: { epochs: 2 }, folds: [1] };

function tracerOf(model: TrainedModel, log: Log) {
  const tracer = new Tracer(decodeModel(encodeModel(model)), log);
  onTestFinished(() => tracer.release());
  return tracer;
}

it('gives from a saved model the chances that the run scored, in the timeline and the heat map', async () => {
  const log = simulatedLog(10, 20);
  const { models, predictionsCsv } = await runTracing(log, quick);
  const scored = parsePredictions(predictionsCsv());
  const student = log.students.indexOf(scored[0].student);
  const tracer = tracerOf(models[0], log);

  const timeline = await tracer.timeline(student, log.skills);
  for (const { step, skill, predicted } of scored.filter((row) => row.student === timeline.student)) {
    expect(timeline.skills.find((line) => line.skill === skill)!.chances[step]).toEqual({
      step,
      chance: expect.closeTo(predicted, 6),
    });
  }
  const [row] = (await tracer.heatMap([student], log.skills)).rows;
  expect(row.chances).toEqual(timeline.skills.map(({ chances }) => chances.at(-1)!.chance));
  expect(row.attempts).toEqual(timeline.skills.map(({ attempts }) => attempts));

  const roles = log.students.map((_, index) => tracer.roleOf(index));
  expect(roles[student]).toBe('unseen');
  expect(['trained', 'validated', 'unseen'].map((role) => roles.filter((other) => other === role).length)).toEqual([
    6, 2, 2,
  ]);
});

it('unseen-skill: predicts for a new student, and gives an unknown skill no values', async () => {
  const { models } = await runTracing(await readCase('out-of-order'), { ...quick, foldCount: 2 });
  const tracer = tracerOf(models[0], await readCase('unseen-skill'));
  const { csv, notes } = await predictLog(models[0], await readCase('unseen-skill'));
  expect(parsePredictions(csv).map(({ student, skill }) => `${student} ${skill}`)).toEqual([
    's1 fractions',
    's1 fractions',
    's9 fractions',
  ]);
  expect(notes).toEqual([expect.stringMatching(/2 responses on an unknown skill.*"percentages"/)]);
  expect((await tracer.timeline(1, ['percentages'])).skills).toEqual([
    { skill: 'percentages', known: false, attempts: 1, chances: [] },
  ]);
  expect((await tracer.heatMap([1], ['percentages', 'fractions'])).rows[0].chances).toEqual([null, expect.any(Number)]);
});

it('skill-names-as-text: every skill has a timeline under its own name', async () => {
  const log = await readCase('skill-names-as-text');
  const { models } = await runTracing(log, { ...quick, foldCount: 2 });
  const { skills } = await tracerOf(models[0], log).timeline(0);
  const names = ['Powers of ten (10^n)', 'Add, then simplify', 'a+b [like terms]', 'Área del círculo', 'constructor'];
  expect(skills.map(({ skill, chances }) => [skill, chances.length])).toEqual(names.map((name) => [name, 6]));
});

it('thins a long timeline but keeps both ends', async () => {
  const { models } = await runTracing(simulatedLog(10, 20), { ...quick, settings: { epochs: 1, maxLength: 8 } });
  const [{ chances }] = (await tracerOf(models[0], simulatedLog(1, 50_000)).timeline(0, ['k0'])).skills;
  expect(chances.length).toBeLessThan(1000);
  expect([chances[0].step, chances.at(-1)!.step]).toEqual([0, 50_000]);
});

it('asks about a skill alone where it can, on an item of average difficulty, from the training students only', () => {
  const log = logOf({
    s1: 'a+b:9:1 a+b:9:1 a+b:9:1 a+b:9:1 a+b:9:1 a+b:9:1 a+b:9:1 a:easy:1 a:easy:1 a:middling:1 a:middling:0 a:hard:0 a:hard:0',
    s2: 'c:new:1',
  });
  const vocabulary = buildVocabulary(log, [0]);
  expect([...tokensOfSingleSkills(vocabulary)]).toEqual([
    ['a', 2],
    ['b', 1],
  ]);
  expect(vocabulary.items[vocabulary.skillSets[1].typicalItem - 1]).toBe('middling');
  expect(vocabulary.items).not.toContain('new');
});

it('refuses a model file that is damaged, foreign or newer', async () => {
  const bytes = encodeModel((await runTracing(simulatedLog(5, 6), quick)).models[0]);
  expect(() => decodeModel(bytes.subarray(0, bytes.length - 4))).toThrow(/damaged/);
  expect(() => decodeModel(Buffer.from('student,skill'))).toThrow(/damaged/);
  expect(() => decodeModel(encodeSafetensors({ arrays: {}, metadata: {} }))).toThrow(/not a tracing model/);
  expect(() => decodeModel(encodeSafetensors({ arrays: {}, metadata: { tracemarkFormat: '2' } }))).toThrow(
    /newer version/,
  );
});
