import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { extract } from 'tar';
import { expect, test } from 'vitest';
import type { Breakdown, StudyDraft } from '../../../src/api/types';
import { breakDown } from '../../../src/breakdown/break-down';
import { casesOfEvaluation } from '../../../src/breakdown/grading-cases';
import { groupBy } from '../../../src/common/group-by';
import { agreement } from '../../../src/statistics/agreement';
import { csvLines } from '../../../src/tables/write-csv';
import { arm, studyOnDisk } from '../../studies/support';
import { importFile, lastOf, spawnBuiltWorker, startApi, whenDone } from '../../support/api';
import { runCommand } from '../../support/command';
import { fileWith } from '../../support/grading-steps';
import { markedAnswers } from '../../support/marked-answers';
import { predictedResponses } from '../../support/predicted-responses';
import { predictionsIn } from '../../support/predictions';
import { temporaryFolder } from '../../support/temporary-folder';

const RESPONSES = predictedResponses(1, { students: 120, length: 10, skills: 3 });

/** Each student's first item is their own, and their second is shared by a third of them. The rest are common to all. */
const itemOf = ({ student, step, group }: (typeof RESPONSES)[number]) =>
  [student.slice(6), group][step] ?? `common ${step}`;

const logFile = () =>
  fileWith(
    'log.csv',
    csvLines([
      ['student', 'skill', 'item', 'time', 'correct', 'group'],
      ...RESPONSES.map((one) => [
        one.student,
        one.skills[0],
        itemOf(one),
        `2024-03-${10 + one.step}`,
        one.correct,
        one.group,
      ]),
    ]),
  );

const resultOf = async (stream: Promise<AsyncIterable<number | Breakdown>>) =>
  (await lastOf(await stream)) as Breakdown;

const countsBy = ({ dimensions }: Breakdown, wanted: string) =>
  Object.fromEntries(dimensions.find(({ name }) => name === wanted)!.slices.map(({ name, count }) => [name, count]));

test("a run is broken down by its log's groups and its fold's training rows, and outlasts its data set", async () => {
  const { api } = startApi({ spawn: spawnBuiltWorker });
  const { id: datasetId } = await importFile(api, logFile());
  const job = await api.training.start({ datasetId, request: { model: 'irt', folds: [2, 4] } });
  const id = (await whenDone(api, job)).runId!;
  const { result } = await api.runs.get({ id });

  const one = await resultOf(api.breakdown.run({ id, fold: 4 }));
  expect(one.overall.scores.auc?.value).toBeCloseTo(result.folds[1].auc!, 9);
  expect(one.overall.scores.rmse?.value).toBeCloseTo(result.folds[1].rmse!, 9);
  // 72 of the 120 students train, so no item has the 100 responses that the common ones have in the whole log.
  expect(countsBy(one, 'rarity')).toEqual({ 0: 24, '20 to 99': 216 });
  expect(countsBy(one, 'history')).toEqual({ 0: 24, '1 to 4': 96, '5 to 9': 120 });

  const both = await resultOf(api.breakdown.run({ id }));
  const saved = predictionsIn(await (await api.runs.predictions({ id })).text());
  const byGroup = groupBy(saved, ({ student }) => 'ABC'[Number(student.slice(6)) % 3]);
  expect(countsBy(both, 'group')).toEqual(Object.fromEntries([...byGroup].map(([name, rows]) => [name, rows.length])));
  expect(JSON.stringify(both)).not.toContain('pupil');
  await expect(resultOf(api.breakdown.run({ id, fold: 1 }))).rejects.toThrow('has no fold 1. Its folds are: 2, 4.');

  await api.datasets.delete({ id: datasetId });
  const after = await resultOf(api.breakdown.run({ id }));
  expect([after.overall, after.dimensions.map(({ name }) => name)]).toEqual([both.overall, ['skill', 'history']]);
  expect(after.notes).toEqual([expect.stringContaining('has been deleted')]);
});

test("under pyKT's protocol a response counts once, and under a split by time only earlier rows are training", async () => {
  const env = { TRACEMARK_HOME: temporaryFolder() };
  const tracemark = async (...args: string[]) => (await runCommand(args, env)).stdout;
  const train = async (...flags: string[]) =>
    JSON.parse(await tracemark('train', logFile(), '--model', 'irt', '--json', '--breakdown', ...flags));

  const predictions = join(temporaryFolder(), 'predictions.csv');
  const { folds, breakdown } = await train('--protocol', 'pykt', '--predictions', predictions);
  expect([folds.length, breakdown.overall.count, breakdown.overall.units]).toEqual([5, folds[0].predictions, 24]);
  const [all] = Papa.parse(await tracemark('breakdown', predictions, '--csv'), {
    header: true,
    dynamicTyping: true,
  }).data;
  const { value, interval } = breakdown.overall.scores.auc;
  expect(all).toMatchObject({ by: 'all', count: 216, auc: value, auc_low: interval[0], auc_high: interval[1] });

  const byTime = await train('--protocol', 'time', '--save', 'later');
  expect(countsBy(byTime.breakdown, 'rarity')).toEqual({ 0: 240 });
  expect(JSON.parse(await tracemark('breakdown', '--run', 'later', '--json'))).toEqual(byTime.breakdown);
});

test("the command breaks down a study's row, and says what is wrong with a request", async () => {
  const { file, results, env, folder } = studyOnDisk({ seeds: [1, 2], folds: [1], arms: [arm('irt'), arm('pfa')] });
  await runCommand(['study', file], env);
  const breakdown = (...args: string[]) => runCommand(['breakdown', ...args], env);
  expect((await breakdown('--study', results, '--row', 'pfa')).stdout).toMatch(
    /Skill +Responses +Students +AUC.*Fractions.*Training responses to the.*counts once/s,
  );
  writeFileSync(join(folder, 'bad.csv'), 'student;step;skill;correct;predicted\na;0;add;1;0,5\na;1;add;1;73\n');
  for (const [args, message] of [
    [['--study', results], 'Say which row to break down. Choose from "irt", "pfa".'],
    [[join(folder, 'bad.csv')], 'Line 3 of bad.csv has "73" under "predicted", and not a chance from 0 to 1.'],
    [['--run', 'a', '--grader', 'b'], 'Give one thing to break down'],
  ] as const)
    expect(await breakdown(...args)).toMatchObject({ code: 1, stdout: '', stderr: expect.stringContaining(message) });
});

test("a grading study's breakdown has the study's own scores, for marks, other labels and a score", async () => {
  const { api } = startApi({ spawn: spawnBuiltWorker });
  const rows = markedAnswers(240).map(({ question, text, mark }, row) => [
    ...[question.id, question.text, question.references[0], text],
    ...[{ correct: 5, partial: 3, incorrect: 0 }[mark], row % 5 < 2 ? 'north' : 'south'],
  ]);
  const header = ['question id', 'question', 'reference', 'answer', 'score', 'group'];
  const answers = await api.answerSets.add({
    paths: [fileWith('quiz.csv', csvLines([header, ...rows]))],
    name: 'Quiz',
  });
  const sets = (['marks', 'labels', 'score'] as const).map((predict) => ({
    name: predict,
    predict,
    answers: { id: answers.id },
  }));
  const draft = {
    name: 'Test',
    kind: 'grading',
    sets,
    arms: [arm('word-overlap', { marks: 2 })],
  } as unknown as StudyDraft;
  const { id } = await api.studies.create({ draft });
  await whenDone(api, await api.studies.start({ id }));
  const [columns, ...cells] = (await api.studies.get({ id })).tables.arms.data;

  for (const [index, { name }] of sets.entries()) {
    const breakdown = await resultOf(api.breakdown.study({ id, set: name }));
    const { scores } = breakdown.overall;
    expect((scores.macroF1 ?? scores.rmse)?.value).toBeCloseTo(cells[index][columns.indexOf('test_mean')] as number, 6);
    expect(Object.keys(countsBy(breakdown, 'question'))).toContain('q0: why is it cold 0?');
    expect(countsBy(breakdown, 'rarity')).toEqual({ '1 to 9': breakdown.overall.count });
    expect(breakdown.abroca).toMatchObject([{ group: 'north', reference: 'south' }]);
  }
});

test("the release's own run and study are broken down, and gain the further scores", async () => {
  const workspaceFolder = temporaryFolder();
  await extract({ file: 'test/fixtures/format-1/database-5.tracemark', cwd: workspaceFolder });
  const { api } = startApi({ workspaceFolder, spawn: spawnBuiltWorker });
  const [{ id }] = await api.runs.list();
  const { result } = await api.runs.get({ id });
  const { overall, dimensions } = await resultOf(api.breakdown.run({ id }));
  expect([overall.count, dimensions.map(({ name }) => name)]).toEqual([
    result.predictions,
    ['skill', 'history', 'rarity'],
  ]);
  expect(result.rmse).toBeGreaterThan(0);

  const [study] = await api.studies.list();
  const [{ row, set }] = await api.breakdown.studyCells({ id: study.id });
  expect((await resultOf(api.breakdown.study({ id: study.id, row, set }))).dimensions).toHaveLength(3);
  expect((await api.studies.get({ id: study.id })).further?.rows[0][2].text).toMatch(/^0\.\d{4}$/);
});

test("a released grader's confusion matrices give its scores by domain", async () => {
  const truths = Array.from({ length: 60 }, (_, row) => row % 3);
  const suggested = truths.map((truth, row) => (row >= 30 && row % 2 ? 0 : truth));
  const part = (domain: string, from: number) => ({
    domain,
    ...agreement(truths.slice(from, from + 30), suggested.slice(from, from + 30), 3),
  });
  const domains = [part('heat', 0), part('circuits', 30)];
  const cases = casesOfEvaluation({ ...agreement(truths, suggested, 3), calibrationError: 0, domains });
  expect((await breakDown(cases)).dimensions[0].slices).toMatchObject([
    {
      name: 'circuits',
      count: 30,
      calibrationError: null,
      scores: { macroF1: { value: expect.closeTo(domains[1].macroF1) } },
    },
    { name: 'heat', scores: { accuracy: { value: 1, interval: null } } },
  ]);
});
