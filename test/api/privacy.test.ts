import { randomUUID } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import type { IncomingMessage } from 'node:http';
import { expect, test } from 'vitest';
import type { GraderDetails, Trace } from '../../src/api/types';
import { receiveUpload } from '../../src/cli/serve-upload';
import { classLog, pupil } from '../e2e/support/files';
import { correct } from '../export/books';
import { endlessRun, importFile, isAlive, quickRun, startApi, whenDone } from '../support/api';
import { filesHolding } from '../support/files-holding';
import { seedClass } from '../support/seed-class';
import { fileWith } from './grading-steps';

const ZELDA = { name: 'Zelda Quartermain', login: pupil(6), number: '0099173', email: 'zq@example.edu' };
const HER_ANSWER = 'The spoon steals warmth like a magpie steals rings.';
const HER_ESSAY = 'Marmalade conducts nothing at all. '.repeat(600);
const HERS = ['Zelda', 'Quartermain', ZELDA.login, ZELDA.number, ZELDA.email, 'magpie', 'Marmalade'];
const OTHERS = Array.from({ length: 200 }, (_, place) => place);

/** Enough classmates that her rows move between pages. */
function startWithClass() {
  const started = startApi();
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
  const { api, services, record, zelda, holding } = startWithClass();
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
  await api.classImports.read({ paths: [], pasted: `name\tWhy?\n${ZELDA.name}\t${HER_ANSWER}\n` });
  const asked = { references: ['Metal conducts heat.'], answers: [{ text: HER_ANSWER }] };
  await Promise.all([
    api.graders.suggest(asked),
    api.classMastery.heatMap({ classId: record.id }),
    api.training.protocols(),
  ]);
  const pids = [services.liveGrader, services.tracer, services.planner].map(({ pid }) => pid!);
  expect(pids.map(isAlive)).toEqual([true, true, true]);
  expect(holding(HERS).join()).toMatch(/workspace\.db-wal.*log\.(csv|json)/);

  const plan = await api.privacy.planErasure(zelda);
  expect(plan).toMatchObject({ answers: 3, marks: 2, otherCopies: 0 });
  expect(listed(plan.traces)).toEqual(['reference: Quiz 1, Q1', 'comment: Quiz 1']);
  await api.privacy.erase({ ...zelda, also: plan.traces });

  expect(holding(HERS)).toEqual([]);
  expect(pids.map(isAlive)).toEqual([false, false, false]);
  expect((await api.graders.suggest(asked)).suggestions).toHaveLength(1);
  const left = services.workspace.classes.assignmentRecord(assignmentId);
  expect(left.answers.filter(({ given }) => given)).toHaveLength(149);
  expect(left.comments.map(({ text }) => text)).toEqual(['Ask a friend.']);
  expect(left.questions[0].references).toEqual(['Metal conducts heat.']);
  await expect(api.privacy.erase(zelda)).rejects.toThrow('no longer in');
});

test('no byte of a deleted class stays, even with another copy open, and other classes stay whole', async () => {
  const { api, services, workspaceFolder, record, holding } = startWithClass();
  const other = seedClass(workspaceFolder, {
    students: [{ name: 'Ada' }],
    assignments: [{ questions: [{ answers: ['Hers'] }] }],
  });
  startApi({ workspaceFolder });
  await expect(api.privacy.erase({ classId: record.id, studentId: other.students[0].id })).rejects.toThrow(
    'no longer in',
  );
  expect(await api.privacy.planErasure({ classId: record.id })).toEqual({
    answers: 403,
    marks: 2,
    traces: [],
    otherCopies: 1,
  });
  await api.privacy.erase({ classId: record.id });
  expect(holding([...HERS, 'Bystander', 'Classmate'])).toEqual([]);
  expect(services.workspace.classes.record(other.id)).toEqual(other);
});

test('finds the data sets, runs, marked answers, graders and jobs that hold a student, and deletes those chosen', async () => {
  const { api, services, zelda, holding } = startWithClass();
  const { graders, jobs } = services.workspace;
  const rename = async (path: string, name: string) => {
    const { id } = await importFile(api, path);
    await api.datasets.rename({ id, name });
    return id;
  };
  const log = classLog(['Heat', 'Speed']);
  const [datasetId] = await Promise.all([
    rename(fileWith('hers.csv', log), 'Her log'),
    rename(fileWith('others.csv', log.replaceAll('pupil', 'stranger')), 'Other log'),
  ]);
  await whenDone(api, await api.training.start({ datasetId, name: 'Her run', request: quickRun(1) }));
  const running = await api.training.start({ datasetId, name: 'Her job', request: endlessRun });

  const addSet = (name: string, answer: string) =>
    api.answerSets.add({
      name,
      paths: [fileWith('set.csv', `question,reference,answer,mark\nElse?,Yes,${answer},correct\n`)],
    });
  await Promise.all([addSet('Her words', HER_ANSWER.toUpperCase()), addSet('Anyone’s words', 'None')]);
  await api.exports.asAnswerSet({ classId: zelda.classId });
  for (const [name, startedFrom, ...answerSets] of [
    ['Her grader', 'Ready grader', 'Her words'],
    ['Its heir', 'Her grader', 'Anyone’s words'],
    ['Other grader', 'Ready grader', 'Anyone’s words'],
    ['Orphan', 'Ready grader', 'A deleted set'],
  ]) {
    await graders.add(name, async () => ({ startedFrom, answerSets }) as GraderDetails);
  }
  mkdirSync(jobs.folderOf(running.id), { recursive: true });
  writeFileSync(join(jobs.folderOf(running.id), 'checkpoint'), ZELDA.login);

  const { traces } = await api.privacy.planErasure(zelda);
  expect(listed(traces)).toEqual([
    ...['job: Her job', 'grader: Her grader', 'grader: Its heir', 'grader: Orphan', 'run: Her run'],
    ...['answer-set: Year 9', 'answer-set: Her words', 'dataset: Her log'],
  ]);
  await expect(api.privacy.erase({ ...zelda, also: traces.slice(-1) })).rejects.toThrow(
    '"Her job" is using this data set',
  );
  expect((await api.privacy.overview({ classId: zelda.classId })).students).toHaveLength(201);

  await api.privacy.erase({ ...zelda, also: traces.filter(({ name }) => name !== 'Orphan') });
  expect(holding([...HERS, 'MAGPIE'])).toEqual([]);
  const left = [
    ...(await api.datasets.list()),
    ...(await api.answerSets.list()),
    ...graders.list(),
    ...(await api.jobs.list()),
  ];
  expect(left.map(({ name }) => name)).toEqual(['Other log', 'Anyone’s words', 'Orphan', 'Other grader']);
});
