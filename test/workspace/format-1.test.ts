// Every later version must open these files. Never write them again: add others beside them.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { extract } from 'tar';
import { expect, test } from 'vitest';
import { resultsOf } from '../../src/classroom/export/results';
import { scoreOf } from '../../src/classroom/points';
import { classesIn } from '../../src/features/classes/store';
import { readMarkBook } from '../../src/features/exports/store';
import { readModel } from '../../src/features/training/run-files';
import { runsIn } from '../../src/features/training/store';
import { spawnBuiltWorker, startApi } from '../support/api';
import { runCommand } from '../support/command';
import { temporaryFolder } from '../support/temporary-folder';

const fixture = (name: string) => join('test/fixtures/format-1', name);
const expected = JSON.parse(readFileSync(fixture('expected.json'), 'utf8'));

const ways = {
  'in place': (file: string, cwd: string) => extract({ file, cwd }),
  'as a workspace file': (file: string, home: string) =>
    runCommand(['workspace', 'import', file], { TRACEMARK_HOME: home }),
};

test.each([1, 5].flatMap((version) => Object.keys(ways).map((way) => [version, way as keyof typeof ways] as const)))(
  'a workspace whose database has version %i opens %s',
  async (version, way) => {
    const workspaceFolder = temporaryFolder();
    await ways[way](fixture(`database-${version}.tracemark`), workspaceFolder);
    const { api, services } = startApi({ workspaceFolder, spawn: spawnBuiltWorker });
    expect(await api.runs.list()).toMatchObject(expected.runs);
    const [{ id, datasetId }] = expected.runs;
    expect(await readModel(runsIn(services.workspace).modelFile(id, 2))).toEqual(
      await readModel(fixture('model.safetensors')),
    );
    expect((await api.mastery.students({ runId: id, fold: 2, datasetId })).total).toBe(20);
    if (version === 1) return;
    const record = classesIn(services.workspace).record(expected.class.id);
    const [{ questions, answers }] = record.assignments;
    const marks = answers.map((answer) => {
      const question = questions.find(({ id }) => id === answer.questionId)!;
      return { ...answer, ...scoreOf(question, answer) };
    });
    expect(marks.map(({ points }) => points)).toEqual([2, 1, 0.5, 2, null, 3, 0, 0, 1.5, null]);
    const book = readMarkBook(services.workspace, { assignmentId: record.assignments[0].id });
    expect(resultsOf(book).map(({ total }) => total)).toEqual([5, 1, 0.5, 3.5, null]);
    // The fixture has each mark as it was then stored: a verdict, with any typed points beside it.
    const asStoredThen = marks.map(({ given, verdict, ...answer }) => ({
      ...answer,
      given: given && {
        ...given,
        mark: verdict,
        points: given.kind === 'points' ? given.points : null,
        keyPoints: null,
      },
    }));
    expect({ ...record, assignments: [{ ...record.assignments[0], answers: asStoredThen }] }).toMatchObject(
      expected.class,
    );
    const [study] = await api.studies.list();
    const rowsOf = (csv: string) =>
      csv
        .trim()
        .split(/\r?\n/)
        .map((line) => line.split(','));
    const recorded = rowsOf(expected.table);
    const table = rowsOf(await api.studies.table({ id: study.id, of: 'arms', format: 'csv' }));
    // Later columns come at the end.
    expect(table.map((cells) => cells.slice(0, recorded[0].length))).toEqual(recorded);
  },
);

test('the saved model predicts what it predicted when it was trained', async () => {
  const home = temporaryFolder();
  await ways['in place'](fixture('database-1.tracemark'), home);
  const { stdout } = await runCommand(['predict', fixture('log.csv'), '--run', 'First run'], { TRACEMARK_HOME: home });
  const chances = (csv: string) =>
    new Map(
      csv
        .trim()
        .split(/\r?\n/)
        .slice(1)
        .map((line) => [line.split(',', 2).join(), Number(line.split(',').at(-1))]),
    );
  const [now, then] = [
    chances(stdout),
    chances(readFileSync(join(home, 'runs', expected.runs[0].id, 'predictions.csv'), 'utf8')),
  ];
  expect(then.size).toBe(48);
  for (const [step, chance] of then) expect(now.get(step)).toBeCloseTo(chance, 4);
});

test('the study file reruns to the scores that it records', async () => {
  const args = ['study', fixture('study.json'), '--data', fixture('log.csv'), '--out', temporaryFolder()];
  expect((await runCommand(args, { TRACEMARK_HOME: temporaryFolder() })).stderr).toContain('each gave the same score');
});
