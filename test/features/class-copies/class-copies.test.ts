import { expect, test } from 'vitest';
import type { Api } from '../../../src/api/types';
import { trainingLogOf } from '../../../src/classroom/mastery/training-log';
import { codeOf } from '../../../src/classroom/privacy/stand-ins';
import type { ClassRecord } from '../../../src/classroom/types';
import { readAnswerSet } from '../../../src/features/answer-sets/answer-files';
import { answerSetsIn } from '../../../src/features/answer-sets/store';
import { readStoredLog } from '../../../src/features/datasets/log-files';
import { datasetsIn } from '../../../src/features/datasets/store';
import { studiesIn } from '../../../src/features/studies/store';
import { runsIn } from '../../../src/features/training/store';
import { spawnBuiltWorker, startApi, whenDone } from '../../support/api';
import { erase } from '../../support/erase';
import { filesHolding } from '../../support/files-holding';
import { type SeedClass, seedClass } from '../../support/seed-class';
import { simulatedClass } from '../../support/simulated-class';
import { temporaryFolder } from '../../support/temporary-folder';

/** Zelda is first, and the last student has handed in nothing. */
function seedOfClass(): SeedClass {
  const { seed } = simulatedClass(9, 6, 2);
  seed.students[0] = { name: 'Zelda Quartermain', login: 'zquarter' };
  for (const { answers } of seed.assignments[0].questions) {
    answers[0] = { text: 'I am Zelda Quartermain', mark: 'incorrect' };
    answers[8] = null;
  }
  return seed;
}

function start() {
  const started = startApi({ spawn: spawnBuiltWorker });
  const record = seedClass(started.workspaceFolder, seedOfClass());
  return { ...started, workspace: started.services.workspace, record, classId: record.id };
}

async function train(api: Api, datasetId: string) {
  const job = await api.training.start({ datasetId, request: { model: 'bkt', folds: [1] } });
  return (await whenDone(api, job)).runId!;
}

function markZeldaRight(api: Api, { assignments, students }: ClassRecord, question: number) {
  const hers = assignments[0].answers.filter(({ studentId }) => studentId === students[0].id);
  return api.marks.give({ answerIds: [hers[question].id], origin: 'single', mark: 'correct' });
}

test('a class that cannot be trained on is told why', () => {
  const logOf = (seed: SeedClass) => () => trainingLogOf(seedClass(temporaryFolder(), seed));
  const students = Array.from({ length: 6 }, (_, place) => ({ name: `Pupil ${place}` }));
  const asked = (skills: string[], marked: number) => ({
    students,
    assignments: [
      {
        questions: [
          {
            skills,
            answers: students.map((_, place) => (place < marked ? { text: 'a', mark: 'correct' as const } : 'b')),
          },
        ],
      },
    ],
  });
  expect(logOf({ students, assignments: [] })).toThrow('no assignments yet');
  expect(logOf(asked([], 6))).toThrow('no question with a skill');
  expect(logOf(asked(['Area'], 0))).toThrow('no marks yet');
  expect(logOf(asked(['Area'], 4))).toThrow('only 4 students. Training needs at least 5');
  expect(logOf(asked(['Area'], 5))().students).toHaveLength(5);
});

test('copying again reuses or replaces a copy, unless it was trained on or named by the user', async () => {
  const { api, workspace, record, classId } = start();
  const listed = async () => (await api.datasets.list()).map(({ id }) => id);
  const copy = () => api.classCopies.asDataset({ classId });

  const [first, again] = await Promise.all([copy(), copy()]);
  expect(first).toMatchObject({ isNew: true, counts: { students: 8, interactions: 48, skills: 2, items: 6 } });
  expect(first.name).toMatch(/^Year 9, as of \d+ \w+ \d{4}$/);
  expect(again).toMatchObject({ id: first.id, isNew: false });

  await markZeldaRight(api, record, 0);
  const trainedOn = await copy();
  expect(trainedOn.counts.correct).toBe(first.counts.correct + 1);
  expect(await listed()).toEqual([trainedOn.id]);

  const runId = await train(api, trainedOn.id);
  const before = await readStoredLog(datasetsIn(workspace).folderOf(trainedOn.id));
  await markZeldaRight(api, record, 1);
  const named = await copy();
  expect(named.name).not.toBe(trainedOn.name);
  expect((await api.runs.get({ id: runId })).datasetId).toBe(trainedOn.id);
  expect(await readStoredLog(datasetsIn(workspace).folderOf(trainedOn.id))).toEqual(before);

  await api.datasets.rename({ id: named.id, name: 'Before the holidays' });
  await markZeldaRight(api, record, 2);
  const last = await copy();
  expect(await listed()).toEqual([last.id, named.id, trainedOn.id]);

  await api.classCopies.asAnswerSet({ classId });
  await markZeldaRight(api, record, 3);
  const { id } = await api.classCopies.asAnswerSet({ classId });
  expect(await api.answerSets.list()).toMatchObject([{ id }]);
});

test('what is made from a class names nobody, and is still found when a student or the class is deleted', async () => {
  const { api, workspace, workspaceFolder, record, classId } = start();
  const zelda = { classId, studentId: record.students[0].id };
  const { id: datasetId } = await api.classCopies.asDataset({ classId });
  const answerSet = await api.classCopies.asAnswerSet({ classId });
  const runId = await train(api, datasetId);
  const sets = [{ name: 'Class', log: { id: datasetId } }];
  const study = await api.studies.create({
    draft: { name: 'Study', kind: 'tracing', sets, arms: [{ label: 'BKT', model: 'bkt' }] },
  });

  const answersFolder = answerSetsIn(workspace).folderOf(answerSet.id);
  const made = [runsIn(workspace).folderOf(runId), studiesIn(workspace).folderOf(study.id), answersFolder];
  expect(filesHolding([...made, datasetsIn(workspace).folderOf(datasetId)], ['Zelda', 'zquarter', 'Pupil'])).toEqual(
    [],
  );
  expect((await readAnswerSet(answersFolder))[0].text).toBe('I am [name]');

  const source = { runId, fold: 1, datasetId };
  const { rows } = await api.mastery.heatMap({ ...source, search: 'zelda', skills: ['Fractions'] });
  expect(rows).toMatchObject([{ student: 'Zelda Quartermain', attempts: [3] }]);
  expect((await api.mastery.timeline({ ...source, student: rows[0].index })).student).toBe('Zelda Quartermain');

  const found = async (target: { classId: string; studentId?: number }) =>
    (await api.privacy.planErasure(target)).traces.map(({ kind, reason }) => `${kind}: ${reason}`);
  expect(await found(zelda)).toEqual([
    'run: Its models or predictions name "Zelda Quartermain".',
    'study: Has the responses of "Zelda Quartermain".',
    'answer-set: Has 6 answers in their words.',
    'dataset: Has the responses of "Zelda Quartermain".',
  ]);
  expect(await found({ classId })).toHaveLength(4);
  expect(await found({ classId, studentId: record.students[8].id })).toEqual([]);

  await api.datasets.delete({ id: datasetId });
  await erase(api, zelda);
  expect([...(await api.runs.list()), ...(await api.studies.list()), ...(await api.answerSets.list())]).toEqual([]);
  expect(filesHolding([workspaceFolder], ['Zelda', codeOf(classId, zelda.studentId)])).toEqual([]);
});
