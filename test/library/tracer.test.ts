import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { loadTracer, Refusal } from '../../src/library';
import type { StudentResponse } from '../../src/library/types';
import { studentInteractions } from '../../src/tracing/log-builder';
import { Tracer } from '../../src/tracing/tracer';
import { encodeModel, exportModel } from '../../src/tracing/trained-model';
import { logOf } from '../support/logs';
import { spacedPractice } from '../support/spaced-practice';
import { untrainedModel } from '../support/untrained-model';
import { fileWith } from '../tracing/import/helpers';

const DAY_MS = 86_400_000;
const course = spacedPractice({ students: 30, responses: 40, skills: 4 });
const model = await untrainedModel('das3h', course);
const responses = studentInteractions(course, 0);
const asked = { skill: 'k1', item: 'i1-2' };

async function open(trained = model) {
  const tracer = await loadTracer(exportModel(trained));
  onTestFinished(() => tracer.release());
  return tracer;
}

test('an exported file has no id and no fingerprint, and predicts as the stored one does', async () => {
  const stored = { ...model, trainedOn: ['Ann Abara'], validatedOn: ['Ben Bose'], fingerprints: [[40, 987_654_321]] };
  const holds = (bytes: Uint8Array) => ['Abara', 'Bose', '987654321'].map((text) => Buffer.from(bytes).includes(text));
  const files = [encodeModel(stored as never), exportModel(stored as never)];
  expect(files.map(holds)).toEqual([Array(3).fill(true), Array(3).fill(false)]);
  const [first, second] = await Promise.all(files.map((bytes) => loadTracer(pathToFileURL(fileWith(bytes)))));
  expect(await second.mastery('new')).toEqual(await first.mastery('new'));
});

test('a missing file, and one that is no model, are refused', async () => {
  await expect(loadTracer('absent.safetensors')).rejects.toThrow('There is no model file at absent.safetensors.');
  await expect(loadTracer(fileWith('student,skill'))).rejects.toThrow('is not a safetensors file');
  await expect(loadTracer(readFileSync('resources/word-overlap.safetensors'))).rejects.toThrow('not a tracing model');
  await expect(loadTracer(undefined as never)).rejects.toBeInstanceOf(Refusal);
});

test.each(['strict', 'ghosh'])("under %s, mastery is the heat map's, also as of a time", async (protocol) => {
  const log = spacedPractice({ students: 1, responses: 203, skills: 4 });
  const tracer = await open({ ...model, protocol });
  await tracer.observe('s0', studentInteractions(log, 0));
  const inApp = new Tracer({ ...model, protocol }, log);
  const seen = [];
  for (const time of [undefined, log.time[202] + 60 * DAY_MS, log.time[100]]) {
    const [{ chances }] = (await inApp.heatMap([0], [...tracer.skills], time)).rows;
    expect(Object.values(await tracer.mastery('s0', { time }))).toEqual(chances);
    seen.push(chances.join());
  }
  expect(new Set(seen).size).toBe(3);
  expect(Object.keys(await tracer.mastery('s0', { skills: ['k2', 'juggling'] }))).toEqual(['k2']);
});

test('a time may be a date, text, seconds or milliseconds, and without one no time has passed', async () => {
  const tracer = await open();
  await tracer.observe(7, responses);
  const last = responses.at(-1)!.time;
  const later = new Date(1000 * Math.round((last + 20 * DAY_MS) / 1000));
  const times = [later, later.toISOString(), later.toISOString().slice(0, 19), +later, +later / 1000, last, null];
  const chances = await tracer.predict(
    '7',
    times.map((time) => ({ ...asked, time })),
  );
  expect(chances).toEqual([...Array(5).fill(chances[0]), chances[5], chances[5]]);
  expect(chances[0]).not.toBe(chances[5]);
});

test('a model that was trained on plain numbers takes them in its own unit', async () => {
  const days = { ...course, clockTimes: false, time: course.time.map((time) => (time - course.time[0]) / DAY_MS + 50) };
  const tracer = await open(await untrainedModel('das3h', { ...days, timeUnit: 86_400 }));
  await tracer.observe('by day', { ...asked, correct: true, time: 1 });
  await tracer.observe('by date', { ...asked, correct: true, time: '2026-03-01' });
  expect(await tracer.mastery('by day', { time: 9 })).toEqual(await tracer.mastery('by date', { time: '2026-03-09' }));
  expect(await tracer.mastery('by day', { time: 9 })).not.toEqual(await tracer.mastery('by day'));
});

test('an unknown skill has no chance, and an unknown item counts as none', async () => {
  const chances = await (
    await open()
  ).predict('new', [{ skill: 'juggling' }, { ...asked, item: 'new' }, { skill: 'k1' }]);
  expect(chances).toEqual([null, expect.any(Number), chances[1]]);
});

test("where a log's skills were its items, an item is enough", async () => {
  const tracer = await open(await untrainedModel('irt', logOf({ a: 'q1:q1:1 q2:q2:0', b: 'q1:q1:1 q2:q2:1' })));
  expect(await tracer.predict('new', { item: 'q2' })).toBe(await tracer.predict('new', { skill: 'q2', item: 'q2' }));
});

test.each([
  [{ skill: 'k1' }, 'responses[1].correct is missing.'],
  [{ skill: 'k1', correct: 0.5 }, 'responses[1].correct must be true, false, 1 or 0.'],
  [{ item: 'i1-2', correct: 1 }, 'responses[1] needs a skill, or a list of skills.'],
  [{ skills: 'k1', correct: 1 }, 'responses[1].skills must be a list.'],
  [{ skill: 'k1', correct: 1, timestamp: 1 }, 'responses[1] cannot have "timestamp".'],
  [{ skill: 'k1', correct: 1, time: '03/04/2026' }, 'responses[1].time must be a date, ISO 8601 text'],
  [{ skill: 'k1', correct: 1, time: '2026-02-31' }, 'responses[1].time must be a date'],
  [{ skill: 'k1', correct: 1, time: 12 }, 'or seconds or milliseconds since 1970.'],
  [{ skill: 'k1', correct: 1, hints: -1 }, 'responses[1].hints must be at least 0.'],
  [null, 'responses[1] must be a set of named values.'],
])('%j is refused, and nothing is added', async (response, message) => {
  const tracer = await open();
  await expect(tracer.observe('ann', [responses[0], response as StudentResponse])).rejects.toThrow(message);
  expect(await tracer.observe('ann', [])).toBe(0);
});

test('calls that are not awaited take effect in order, for each of many students', async () => {
  const tracer = await open(await untrainedModel('dkt', course, { width: 4 }));
  const calls = (student: number) => [
    ...studentInteractions(course, student % 30)
      .slice(0, 2)
      .flatMap((response) => [() => tracer.predict(student, asked), () => tracer.observe(student, response)]),
    () => tracer.predict(student, asked),
    () => tracer.forget(student),
    () => tracer.predict(student, asked),
  ];
  const inTurn = [];
  for (const call of calls(1)) inTurn.push(await call());
  expect(inTurn.slice(-2)).toEqual([true, inTurn[0]]);

  // More students than the model keeps its work for.
  const students = Array.from({ length: 520 }, (_, student) => calls(student));
  const atOnce = await Promise.all(students[0].map((_, step) => Promise.all(students.map((own) => own[step]()))));
  expect(atOnce.map((results) => results[1])).toEqual(inTurn);
  expect(atOnce.map((results) => results[511])).toEqual(inTurn);
});

test('releasing lets earlier calls finish, and refuses later ones', async () => {
  const tracer = await open();
  const [chance] = await Promise.all([tracer.predict('ann', asked), tracer.release(), tracer.release()]);
  expect(chance).toBeGreaterThan(0);
  await expect(tracer.mastery('ann')).rejects.toThrow('This tracer has been released.');
});
