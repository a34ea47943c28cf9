// Against what pykt-toolkit 0.0.38 wrote and scored: see test/oracles/pykt_protocol.py.
import { readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { sha256Of } from '../../src/common/hash';
import { foldRows } from '../../src/tracing/fold-rows';
import { importLog } from '../../src/tracing/import/import-log';
import type { Log, Part } from '../../src/tracing/log';
import { planRun } from '../../src/tracing/plan';
import { runTracing } from '../../src/tracing/run';
import type { Responses } from '../../src/tracing/scoring';
import expected from '../fixtures/pykt/expected.json';
import { logOf, parsePredictions, simulatedLog } from '../support/logs';
import { dataPath, hasData } from '../support/requirements';

const FOLDER = 'test/fixtures/pykt';
const model = 'logistic';
const uids: Record<string, number> = expected.uids;
const file = (stem: string) => `${FOLDER}/${stem}.csv.gz`;
const stepsOf = (log: Log, { rows, students }: Responses, nameOf = (name: string): unknown => name) =>
  Array.from(rows, (row, at) => `${nameOf(log.students[students[at]])} ${row - log.starts[students[at]]}`).sort();

describe("pyKT's own files", () => {
  const tables = readdirSync(FOLDER).filter((name) => name.endsWith('.gz'));

  it.each([
    ['a folder', [FOLDER]],
    ['all of its files', tables.map((name) => `${FOLDER}/${name}`)],
    ['the plain files', [file('train_valid'), file('test')]],
    ['those by question', [file('train_valid_quelevel'), file('test_quelevel')]],
    ['windows', [file('train_valid_sequences'), file('test_window_sequences')]],
    ['windows by question', [file('train_valid_sequences_quelevel'), file('test_window_sequences_quelevel')]],
    ['windows that hide copies', [file('train_valid_sequences'), file('test_question_window_sequences')]],
  ])('give its folds and its scored responses, from %s', async (_, paths) => {
    const plan = planRun((await importLog(paths)).log, { model });
    const { log, folds } = plan;
    expect(plan.protocol).toBe('pykt');
    const validating = folds.map(({ valid }) => valid.map((student) => Number(log.students[student])));
    expect(validating.map((students) => students.sort((a, b) => a - b))).toEqual(expected.folds);
    for (const fold of folds) expect(stepsOf(log, foldRows(plan, fold).test)).toEqual(expected.scored);
  });

  it('give a seeded test set where there is no test file', async () => {
    const { protocol, split, folds, notes } = planRun((await importLog([file('train_valid')])).log, { model });
    expect([protocol, new Set(folds.map(({ test }) => test.join())).size, folds[0].test.length]).toEqual([
      'pykt',
      1,
      3,
    ]);
    expect(split).toMatch(/^a seeded fifth.*5 given folds/);
    expect(notes).toEqual([expect.stringMatching(/no test students/)]);
  });

  it.runIf(hasData())('give the responses that it scores of ASSISTments 2015', async () => {
    const plan = planRun((await importLog([dataPath('tracing/pykt/assist2015')])).log, { model });
    const { test, valid } = foldRows(plan, plan.folds[0]);
    const scored = stepsOf(plan.log, test);
    expect([scored.length, sha256Of(scored.join('\n'))]).toEqual([
      expected.assist2015.test,
      expected.assist2015.sha256,
    ]);
    expect(valid.rows).toHaveLength(expected.assist2015.validationOfFirstFold);
  });
});

describe('any other log', () => {
  it('scores what pyKT does of the same test students, with short histories, copies and unknown skills', async () => {
    const partOf = (name: string): Part =>
      name in uids && expected.folds.flat().includes(uids[name]) ? 'train' : 'test';
    const withCopies = Object.entries(expected.log).map(([name, responses]) => {
      const copies = responses.split(' ').flatMap((response) => {
        const [skills, ...rest] = response.split(':');
        return skills.split('+').map((skill) => [skill, ...rest].join(':'));
      });
      return [name, copies.join(' ')];
    });
    const log = logOf(Object.fromEntries(withCopies), partOf);
    const { result, predictionsCsv } = await runTracing(log, { model, protocol: 'pykt', folds: [1] });
    const scored = parsePredictions(predictionsCsv()).map(({ student, step }) => `${uids[student]} ${step}`);
    expect(scored.sort()).toEqual(expected.scored);
    expect(result.notes.join()).toMatch(/Left out 6 students with fewer than 3.*4 responses on an unknown skill/);
  });

  it("has a fixed fifth as its test, and folds of pyKT's sizes that validate in turn", () => {
    const { log, folds } = planRun(logOf(expected.log), { model, protocol: 'pykt' });
    const namesOf = (students: number[]) => students.map((student) => log.students[student]).sort();
    expect(folds.map(({ valid }) => valid.length)).toEqual(expected.folds.map(({ length }) => length));
    expect(new Set(folds.flatMap(({ valid }) => valid)).size).toBe(16);
    for (const { train, valid, test } of folds) {
      expect(test).toEqual(folds[0].test);
      expect(namesOf([...train, ...valid, ...test])).toEqual(Object.keys(uids).sort());
    }
  });

  it('predicts from the last 199 responses', async () => {
    const log = simulatedLog(7, 260, (name) => (name === 's0' ? 'test' : 'train'));
    const [before, after] = await Promise.all(
      [log, { ...log, correct: log.correct.with(30, 1 - log.correct[30]) }].map(async (given) =>
        parsePredictions((await runTracing(given, { model, protocol: 'pykt', folds: [1] })).predictionsCsv()),
      ),
    );
    const moved = before.filter((row, at) => row.predicted !== after[at].predicted);
    expect([moved[0].step, moved.at(-1)?.step]).toEqual([31, 229]);
  });

  it('is refused with too few students', () => {
    expect(() => planRun(simulatedLog(5, 9), { model, protocol: 'pykt' })).toThrow(
      /5 students with 3 responses or more/,
    );
  });
});
