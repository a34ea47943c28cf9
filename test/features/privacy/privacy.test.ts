import { randomUUID } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import type { IncomingMessage } from 'node:http';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { expect, test } from 'vitest';
import type { GraderDetails, RunResult, Trace } from '../../../src/api/types';
import type { ClassOrigin } from '../../../src/classroom/privacy/types';
import { receiveUpload } from '../../../src/cli/serve-upload';
import { answerSetsIn } from '../../../src/features/answer-sets/store';
import { storeAnswers } from '../../../src/features/answer-sets/tasks';
import { classesIn } from '../../../src/features/classes/store';
import { datasetsIn } from '../../../src/features/datasets/store';
import { newLineage } from '../../../src/features/graders/lineage';
import { gradersIn } from '../../../src/features/graders/store';
import { predictionsFile } from '../../../src/features/training/run-files';
import { runsIn } from '../../../src/features/training/store';
import { newJob } from '../../../src/jobs/queue';
import { savedJobsIn } from '../../../src/jobs/saved-jobs';
import { tasksIn } from '../../../src/jobs/task';
import { importLog } from '../../../src/tracing/import/import-log';
import { isAlive, spawnBuiltWorker, startApi } from '../../support/api';
import { erase } from '../../support/erase';
import { filesHolding } from '../../support/files-holding';
import { fileWith } from '../../support/grading-steps';
import { seedClass } from '../../support/seed-class';
import { correct } from '../exports/mark-books';

const ZELDA = { name: 'Zelda Quartermain', login: 'zquarter', number: '0099173', email: 'zq@example.edu' };
const HER_ANSWER = 'The spoon steals warmth like a magpie steals rings.';
const HER_ESSAY = 'Marmalade conducts nothing at all. '.repeat(600);
const HERS = ['Zelda', 'Quartermain', ZELDA.login, ZELDA.number, ZELDA.email, 'magpie', 'Marmalade'];
const OTHERS = Array.from({ length: 200 }, (_, place) => place);

/** Enough classmates that her rows move between pages. */
function startWithClass() {
  const started = startApi({ spawn: spawnBuiltWorker });
  const others = OTHERS.map((place) => `Classmate ${place} thinks that metal conducts heat.`);
  const record = seedClass(started.workspaceFolder, {
    students: [ZELDA, ...OTHERS.map((place) => ({ name: `Bystander ${place}` }))],
    assignments: [
      {
        questions: [
          {
            text: 'Why is it cold?',
            references: ['Metal conducts heat.'],
            skills: ['Heat'],
            answers: [correct(HER_ANSWER), ...others],
          },
          { text: 'Go on.', references: ['Wood does not.'], answers: [HER_ESSAY, ...others] },
          { text: 'How many?', references: ['Two.'], answers: [correct('None'), ...OTHERS.map(() => '')] },
        ],
      },
    ],
  });
  const folders = [started.workspaceFolder, started.services.workspace.temporaryFolder()];
  const zelda = { classId: record.id, studentId: record.students[0].id };
  return { ...started, record, zelda, holding: (texts: string[]) => filesHolding(folders, texts) };
}

const listed = (traces: Trace[]) => traces.map(({ kind, name }) => `${kind}: ${name}`);

test('no byte of a deleted student stays on the disk, no worker remembers them, and classmates keep their marks', async () => {
  const { api, services, workspaceFolder, record, zelda, holding } = startWithClass();
  const [{ id: assignmentId, questions, answers }] = record.assignments;
  const [hers, another] = answers;
  await api.marks.give({ answerIds: answers.slice(0, 150).map(({ id }) => id), mark: 'partial', origin: 'single' });
  await api.comments.add({ answerIds: [hers.id], text: 'Well done, Zelda.' });
  await api.comments.add({ answerIds: [hers.id, another.id], text: 'Ask Zelda.' });
  const [, shared] = await api.comments.list({ questionId: hers.questionId });
  await api.comments.edit({ commentId: shared.id, text: 'Ask a friend.' });
  await api.comments.add({ answerIds: [another.id], text: 'Copied from Quartermain?' });
  await api.questions.update({ id: questions[0].id, references: ['Metal conducts heat.', HER_ANSWER] });

  const table = `student,skill,correct\n${ZELDA.login},Heat,1\n`;
  const query = new URLSearchParams({ batch: randomUUID(), name: 'log.csv' });
  const upload = await receiveUpload(
    Readable.from([table]) as IncomingMessage,
    query,
    services.workspace.temporaryFolder(),
  );
  await api.imports.preview({ id: (await api.imports.start({ paths: [upload] })).id });

  // Any task will do to make the two hold her answers, and this one loads no model.
  const { heatMap } = tasksIn<typeof import('../../../src/features/class-mastery/tasks')>('class-mastery/tasks');
  const workers = ['advice', 'mastery'].map((purpose) => services.workers.for(purpose));
  await Promise.all(workers.map((worker) => worker.call(heatMap, { record })));
  const pids = workers.map(({ pid }) => pid!);
  expect(pids.map(isAlive)).toEqual([true, true]);
  await api.backups.save();
  writeFileSync(join(workspaceFolder, 'backups', 'interrupted.unfinished'), ZELDA.name);
  for (const place of [/workspace\.db-wal/, /log\.(csv|json)/, /backups.*\.db/])
    expect(holding(HERS).join()).toMatch(place);

  const plan = await api.privacy.planErasure(zelda);
  expect(plan).toMatchObject({ answers: 3, marks: 2, otherCopies: 0 });
  expect(plan.mentions.map(({ kind, after }) => `${kind}: ${after}`)).toEqual([
    'reference: [removed]',
    'comment: Copied from [name]?',
    'comment: Ask [name].',
  ]);
  expect(await erase(api, zelda, { plan })).toBe('deleted');

  expect(holding(HERS)).toEqual([]);
  expect(pids.map(isAlive)).toEqual([false, false]);
  expect(JSON.stringify(await api.classMastery.heatMap({ classId: record.id }))).not.toContain('Zelda');
  expect(holding(['Bystander']).join()).toMatch(/backups/);
  expect((await api.marks.history({ questionId: hers.questionId })).map(({ kind }) => kind)).toEqual([
    'add-comment',
    'add-comment',
    'mark',
  ]);
  const left = classesIn(services.workspace).assignmentRecord(assignmentId);
  expect(left.answers.filter(({ given }) => given)).toHaveLength(149);
  expect(left.comments.map(({ text }) => text)).toEqual(['Ask a friend.', 'Copied from [name]?']);
  expect(left.questions[0].references).toEqual(['Metal conducts heat.']);
  await expect(erase(api, zelda, { plan })).rejects.toThrow('no longer in');
});

test('no byte of a deleted class stays, even with another copy open, and other classes stay whole', async () => {
  const { api, services, workspaceFolder, record, holding } = startWithClass();
  const other = seedClass(workspaceFolder, {
    students: [{ name: 'Ada' }],
    assignments: [{ questions: [{ answers: ['Hers'] }] }],
  });
  await startApi({ workspaceFolder }).api.backups.save();
  await expect(erase(api, { classId: record.id, studentId: other.students[0].id })).rejects.toThrow('no longer in');
  services.workspace.backups.saveBeforeMigration(1);
  writeFileSync(join(workspaceFolder, 'backups', 'damaged.db'), `Not a database, yet it has ${ZELDA.name} in it.`);
  const plan = await api.privacy.planErasure({ classId: record.id });
  expect(plan).toMatchObject({ answers: 403, marks: 2, otherCopies: 1 });
  expect(listed(plan.traces)).toEqual(['backup: damaged.db']);
  await erase(api, { classId: record.id }, { plan });
  expect(holding([...HERS, 'Bystander', 'Classmate'])).toEqual([]);
  expect(classesIn(services.workspace).record(other.id)).toEqual(other);
});

test('finds the data sets, runs, studies, marked answers, graders and jobs that hold a student, and deletes those chosen', async () => {
  const { api, services, record, zelda, holding } = startWithClass();
  const { workspace } = services;
  const datasets = datasetsIn(workspace);
  const runs = runsIn(workspace);
  const answerSets = answerSetsIn(workspace);
  const graders = gradersIn(workspace);
  const jobs = savedJobsIn(workspace);
  const addLog = async (name: string, student: string) => {
    const { log, report } = await importLog([
      fileWith('log.csv', `student,skill,correct\n${student},Heat,1\nben,Heat,0\n`),
    ]);
    return (await datasets.add(name, log, report)).id;
  };
  const datasetId = await addLog('Her log', ZELDA.login);
  await addLog('Other log', 'ada');
  await runs.addFolder('Her run', datasetId, async (folder) => {
    writeFileSync(predictionsFile(folder), `student,step,skill,correct,predicted\n${ZELDA.login},0,Heat,1,0.5\n`);
    return { folds: [] } as unknown as RunResult;
  });
  const sets = [{ name: 'Log', log: { id: datasetId } }];
  await api.studies.create({
    draft: { name: 'Her study', kind: 'tracing', sets, foldCount: 2, arms: [{ label: 'BKT', model: 'bkt' }] },
  });
  const job = { ...newJob('Her job'), kind: 'training', datasetId, state: 'cancelled' };
  jobs.hold(job);
  jobs.release(job);
  mkdirSync(jobs.folderOf(job.id), { recursive: true });
  writeFileSync(join(jobs.folderOf(job.id), 'checkpoint'), ZELDA.login);

  const addSet = async (name: string, answer: string, origin?: ClassOrigin) => {
    const paths = [fileWith('set.csv', `question,reference,answer,mark\nElse?,Yes,${answer},correct\n`)];
    return (
      await answerSets.add(name, async (folder) => ({
        ...(await storeAnswers({ paths, options: {}, folder })),
        origin,
      }))
    ).id;
  };
  const addGrader = async (name: string, startId: string | null, setId: string) => {
    const learnedFrom = newLineage(startId, [setId], workspace);
    return (await graders.add(name, async () => ({ learnedFrom }) as GraderDetails)).id;
  };
  const addOldGrader = (name: string, startedFrom: string, set: string) =>
    graders.add(name, async () => ({ startedFrom, answerSets: [set] }) as GraderDetails);
  const from = (student: number) => ({ classId: record.id, studentIds: [record.students[student].id] });

  await addSet('Names her', 'I sat with Zelda Quartermain');
  await addSet('Her words', HER_ANSWER.toUpperCase());
  const anyones = await addSet('Anyone’s words', 'None');
  await addSet('Her first draft', 'Since rewritten', from(0));
  const hersGone = await addSet('Copy', 'a', from(0));
  const theirsGone = await addSet('Copy', 'b', from(1));
  const parent = await addGrader('Parent', null, hersGone);
  await addGrader('Heir', parent, anyones);
  await addGrader('A classmate’s', null, theirsGone);
  await Promise.all([graders.delete(parent), answerSets.delete(hersGone), answerSets.delete(theirsGone)]);
  await addOldGrader('Old', 'Ready grader', 'Her words');
  await addOldGrader('Old heir', 'Old', 'Anyone’s words');
  await addOldGrader('Orphan', 'Ready grader', 'A deleted set');

  await api.backups.save();
  const { traces } = await api.privacy.planErasure(zelda);
  expect(listed(traces)).toEqual([
    ...['job: Her job', 'grader: Orphan', 'grader: Old heir', 'grader: Old', 'grader: Heir', 'run: Her run'],
    ...[
      'study: Her study',
      'answer-set: Her first draft',
      'answer-set: Her words',
      'answer-set: Names her',
      'dataset: Her log',
    ],
  ]);
  expect(
    traces.filter(({ reason }) => /not be searched|no longer be searched/.test(reason)).map(({ name }) => name),
  ).toEqual(['Orphan']);

  await erase(api, zelda, { also: traces.filter(({ name }) => name !== 'Orphan') });
  expect(holding([...HERS, 'MAGPIE', 'Since rewritten'])).toEqual([]);
  const left = [
    ...datasets.list(),
    ...runs.list(),
    ...answerSets.list(),
    ...graders.list(),
    ...(await api.jobs.list()),
  ];
  expect(left.map(({ name }) => name)).toEqual(['Other log', 'Anyone’s words', 'Orphan', 'A classmate’s']);
});

test('a data set whose groups name a student is listed, and goes with all its columns', async () => {
  const { api, services, zelda, holding } = startWithClass();
  const table = `student,skill,correct,hints,group\ns1,Heat,1,2,With ${ZELDA.name}\n`;
  const { log, report } = await importLog([fileWith('log.csv', table)]);
  await datasetsIn(services.workspace).add('Pairs', log, report);
  const { traces } = await api.privacy.planErasure(zelda);
  expect(traces).toMatchObject([{ name: 'Pairs', reason: 'Names them in a group.' }]);
  await erase(api, zelda, { also: traces });
  expect(holding(HERS)).toEqual([]);
});

test('so are marked answers whose groups name a student', async () => {
  const { api, services, zelda, holding } = startWithClass();
  const paths = [
    fileWith('set.csv', `question,reference,answer,mark,group\nElse?,Yes,No,correct,With ${ZELDA.name}\n`),
  ];
  await answerSetsIn(services.workspace).add('Pairs', (folder) => storeAnswers({ paths, options: {}, folder }));
  const { traces } = await api.privacy.planErasure(zelda);
  expect(traces).toMatchObject([{ name: 'Pairs', reason: 'Names them in a group.' }]);
  await erase(api, zelda, { also: traces });
  expect(holding(HERS)).toEqual([]);
});
