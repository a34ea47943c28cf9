// The library, told of responses one by one, predicts what `tracemark predict` does from a table of them.
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { loadTracer } from '../../src/library';
import type { Candidate, StudentResponse } from '../../src/library/types';
import { importLog } from '../../src/tracing/import/import-log';
import { tracingModels } from '../../src/tracing/models';
import { predictLog } from '../../src/tracing/predict-log';
import { protocols } from '../../src/tracing/protocols';
import { exportModel, type TrainedModel } from '../../src/tracing/trained-model';
import { spacedPractice } from '../support/spaced-practice';
import { csvRecords, csvText } from '../support/tables';
import { untrainedModel } from '../support/untrained-model';
import { fileWith } from '../tracing/import/helpers';

const course = spacedPractice({ students: 30, responses: 40, skills: 4 });
const SMALL = { width: 8, hiddenWidth: 8, heads: 2, layers: 1, maxLength: 4 };
const START = Date.UTC(2026, 2, 2, 9);

/** `k4` and each skill's ninth item are unknown to the model. */
const event = fc.record({
  skill: fc.nat(4),
  item: fc.nat(8),
  correct: fc.nat(1),
  seconds: fc.constantFrom(20, 90, 4000, 200_000),
  duration: fc.option(fc.nat(300)),
  hints: fc.nat(2),
  kind: fc.constantFrom('plain', 'plain', 'plain', 'copy', 'again', 'two skills', 'no item', 'asked'),
});
type Event = typeof event extends fc.Arbitrary<infer Value> ? Value : never;
type Row = Candidate & Partial<StudentResponse> & { skills: string[]; time: string | null };

/** A row with no `correct` is a question. */
function rowsOf(events: Event[], timed: boolean): Row[] {
  let now = START;
  const rows: Row[] = [];
  for (const { skill, item, correct, seconds, duration, hints, kind } of events) {
    const last = rows.at(-1);
    if (last?.item && last.correct !== undefined && (kind === 'copy' || kind === 'again')) {
      rows.push({ ...last, ...(kind === 'copy' && { skills: [`k${skill}`] }) });
      continue;
    }
    now += 1000 * seconds;
    rows.push({
      skills: kind === 'two skills' ? [`k${skill}`, `k${item % 4}`] : [`k${skill}`],
      item: kind === 'no item' ? null : `i${skill}-${item}`,
      time: timed ? new Date(now).toISOString() : null,
      ...(kind !== 'asked' && { correct, duration, hints }),
    });
  }
  return rows;
}

async function byCommand(model: TrainedModel, students: Row[][], onlyQuestions: boolean) {
  const lines = students.flatMap((rows, student) =>
    rows.map(({ skills, item, time, correct, duration, hints }) =>
      [`s${student}`, skills.join('~~'), item, time, correct, duration, hints].map((cell) => String(cell ?? '')),
    ),
  );
  const file = fileWith(csvText([['student', 'skill', 'item', 'time', 'correct', 'duration', 'hints'], ...lines]));
  const { log, questions } = await importLog([file], { keepQuestions: true });
  return csvRecords([...(await predictLog(model, log, { questions, onlyQuestions })).csv].join(''));
}

/** @param onlyQuestions Leaves the responses unpredicted, which is quicker. */
async function expectAlike(model: TrainedModel, students: Row[][], onlyQuestions = false) {
  const tracer = await loadTracer(exportModel(model));
  onTestFinished(() => tracer.release());
  const printed = await byCommand(model, students, onlyQuestions);
  let compared = 0;
  for (const [index, rows] of students.entries()) {
    const student = `s${index}`;
    const own = printed.filter((line) => line.student === student);
    const questions = own.filter(({ correct }) => correct === '');
    const responses = new Map(own.filter(({ correct }) => correct !== '').map((line) => [Number(line.step), line]));
    let step = 0;
    for (const row of rows) {
      const chance = onlyQuestions && row.correct !== undefined ? undefined : await tracer.predict(student, row);
      const length = row.correct === undefined ? step : await tracer.observe(student, row as StudentResponse);
      const line = row.correct === undefined ? questions.shift() : length > step ? responses.get(step) : undefined;
      // A later copy may have added a skill to the command's row, which is then another question.
      if (chance !== undefined && line?.skill === [...new Set(row.skills)].sort().join('~~')) {
        expect(Number(line.step)).toBe(step);
        expect(chance, `${student}, step ${step}`).toEqual(line.predicted ? expect.closeTo(+line.predicted, 5) : null);
        compared++;
      }
      step = length;
    }
  }
  const predicted = students.flat().filter(({ correct }) => !onlyQuestions || correct === undefined);
  expect(compared).toBeGreaterThan(predicted.length / 2);
}

const histories = (length: number, numRuns: number) =>
  fc.sample(fc.array(event, { minLength: length, maxLength: length }), { seed: 1, numRuns });
const withAndWithoutTimes = (length: number) => histories(length, 2).map((events, at) => rowsOf(events, at === 0));

test.each(tracingModels.map(({ name }) => name))('%s, with and without times', async (name) => {
  await expectAlike(await untrainedModel(name, course, SMALL), withAndWithoutTimes(24));
});

// The history is chosen before any model sees it, so only a network's kept work needs more than one model.
test.each([
  ...protocols.map(({ name }) => ['das3h', name]),
  ['bidkt-plus', 'ghosh'],
  ['bidkt-plus', 'pykt'],
  ['dkt', 'strict'],
])('%s under %s, beyond 200 responses', async (name, protocol) => {
  const model = { ...(await untrainedModel(name, course, SMALL)), protocol };
  await expectAlike(model, withAndWithoutTimes(350), name !== 'das3h');
});

test('bidkt-plus, as its history outgrows the 4,096 responses that its features replay', async () => {
  let responses = 0;
  const rows = rowsOf(histories(7000, 1)[0], true).filter(({ correct, time }, at, all) => {
    if (correct !== undefined && time !== all[at - 1]?.time) responses++;
    return responses < 4200 && (correct !== undefined || responses > 4050);
  });
  expect(responses).toBeGreaterThan(4200);
  await expectAlike(await untrainedModel('bidkt-plus', course, { ...SMALL, maxLength: 16 }), [rows], true);
});

test('responses that arrive in any order, between predictions, count as if sorted', async () => {
  const tracer = await loadTracer(exportModel(await untrainedModel('bidkt-plus', course, SMALL)));
  onTestFinished(() => tracer.release());
  const rows = rowsOf(histories(25, 1)[0], true).filter(({ correct }) => correct !== undefined) as StudentResponse[];
  const length = await tracer.observe('in order', rows);
  const expected = await tracer.mastery('in order');
  const shuffles = fc.shuffledSubarray(rows, { minLength: rows.length });
  const property = fc.asyncProperty(shuffles, async (shuffled) => {
    await tracer.forget('late');
    for (const row of shuffled) await Promise.all([tracer.observe('late', row), tracer.mastery('late')]);
    expect([await tracer.observe('late', []), await tracer.mastery('late')]).toEqual([length, expected]);
  });
  await fc.assert(property, { seed: 1, numRuns: 5 });
});
