// Deleting a student, in the sequences that come before and after it.
import { mkdirSync, readdirSync, renameSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import Sqlite from 'libsql';
import { extract } from 'tar';
import { expect, test } from 'vitest';
import type { Api, GraderDetails } from '../../../src/api/types';
import { scoreOf } from '../../../src/classroom/points';
import { answerSetsIn } from '../../../src/features/answer-sets/store';
import { classesIn } from '../../../src/features/classes/store';
import { writeRecipe } from '../../../src/features/datasets/recipe-files';
import { gradersIn } from '../../../src/features/graders/store';
import { openImport, spawnBuiltWorker, startApi } from '../../support/api';
import { erase } from '../../support/erase';
import { filesHolding } from '../../support/files-holding';
import { addAnswers, fileWith } from '../../support/grading-steps';
import { seedClass } from '../../support/seed-class';
import { temporaryFolder } from '../../support/temporary-folder';
import { correct } from '../exports/mark-books';

const start = (workspaceFolder?: string) => startApi({ workspaceFolder, spawn: spawnBuiltWorker });

const HEADER = 'Name,Email,Why does ice float?,Was Zelda right about the spoon?';
const ZELDA = 'Zelda Quartermain,zq@example.edu,less dense,yes';
const CLASSMATES = [
  'Will Baker,wb@example.edu,I copied from zelda,it will melt',
  'Ann Lee,al@example.edu,same as Zeldas,no',
  'Bo Rayner,br@example.edu,air inside,ask zq@example.edu',
];
const HERS = ['Zelda', 'zelda', 'Quartermain', 'zq@'];

async function importFile(api: Api, path: string) {
  const { importId } = await openImport(api, { paths: [path] });
  const preview = await api.classImports.preview({ importId });
  return { preview, ...(await api.classImports.store({ importId, ...preview.target })) };
}

const importRows = (api: Api, rows: string[]) => importFile(api, fileWith('quiz.csv', [HEADER, ...rows].join('\n')));

async function exported(api: Api, classId: string) {
  const file = await api.privacy.forResearch({ classId });
  return Object.values(unzipSync(new Uint8Array(await file.arrayBuffer())))
    .map((bytes) => strFromU8(bytes))
    .join();
}

test('her name is masked wherever it was written, marks and undo stay, and importing again leaves it masked', async () => {
  const { api, services, workspaceFolder } = start();
  const { classId, assignmentId } = await importRows(api, [ZELDA, ...CLASSMATES]);
  const stored = () => classesIn(services.workspace).assignmentRecord(assignmentId!);
  const { questions, answers } = stored();
  const copied = answers.find(({ text }) => text === 'I copied from zelda')!;
  await api.marks.give({ answerIds: [copied.id], mark: 'partial', origin: 'single' });
  await api.assignments.update({ id: assignmentId!, name: 'Zelda’s retake' });
  await api.questions.update({ id: questions[0].id, references: ['As Zelda says, it is less dense.'] });
  await api.backups.save();
  const { given } = stored().answers.find(({ id }) => id === copied.id)!;
  const zelda = { classId, studentId: classesIn(services.workspace).students(classId)[0].id };

  const plan = await api.privacy.planErasure(zelda);
  expect(plan.mentions.map(({ kind, after }) => `${kind}: ${after}`)).toEqual([
    'assignment: [name]’s retake',
    'question: Was [name] right about the spoon?',
    'reference: As [name] says, it is less dense.',
    'answer: I copied from [name]',
    'answer: same as [name]',
    'answer: ask [id]',
  ]);
  await erase(api, zelda, { plan });
  expect(filesHolding([workspaceFolder], HERS)).toEqual([]);
  expect(await exported(api, classId)).toContain('it will melt');
  const masked = stored();
  expect(masked.answers.find(({ id }) => id === copied.id)).toMatchObject({ text: 'I copied from [name]', given });

  const { preview } = await importRows(api, CLASSMATES);
  expect(preview).toMatchObject({ target: { assignmentId }, changes: [], added: 0 });
  expect(stored()).toEqual(masked);
  expect(filesHolding([workspaceFolder], HERS)).toEqual([]);
  await api.marks.undo({ assignmentId: assignmentId! });
  expect(stored().answers.find(({ id }) => id === copied.id)?.given).toBeNull();

  // With her own row she is a new student, and so on the roster that masks.
  expect((await importRows(api, [ZELDA, ...CLASSMATES])).preview).toMatchObject({ changes: [], added: 2 });
  expect(await exported(api, classId)).not.toMatch(/zelda/i);
});

test('a column that asked for the name is not in the export', async () => {
  const { api } = start();
  const { classId } = await importFile(api, resolve('test/fixtures/reading/name-asked-as-question.csv'));
  const files = await exported(api, classId);
  expect(files).toContain('less dense');
  expect(files).not.toMatch(/\b(Ann|Leeward|Boris|Rayner|s441\d)\b/);
});

test('everyday words, a namesake, what the teacher unticks and another class of hers stay, in the backups too', async () => {
  const { api, services, workspaceFolder } = start();
  const will = { name: 'Will Newton', email: 'wn@example.edu' };
  const answers = ['mine', 'it will melt, as will told me', 'Will Baker knows', 'thanks Will'];
  const record = seedClass(workspaceFolder, {
    students: [will, { name: 'Will Baker' }, { name: 'Ada' }, { name: 'Ben' }],
    assignments: [{ questions: [{ answers }] }],
  });
  const [his, notHis] = [will, { name: 'Cy' }].map((student) =>
    seedClass(workspaceFolder, {
      students: [student],
      assignments: [{ questions: [{ answers: ['Will, or Will Newton'] }] }],
    }),
  );
  const { name } = await api.backups.save();
  const subject = { classId: record.id, studentId: record.students[0].id };
  const { mentions } = await api.privacy.planErasure(subject);
  await erase(api, subject, {
    masked: mentions.filter(({ before }) => !before.includes('thanks')).map(({ id }) => id),
  });

  const texts = () =>
    [record, his, notHis]
      .flatMap(({ id }) => classesIn(services.workspace).record(id).assignments[0].answers)
      .map(({ text }) => text);
  const left = ['it will melt, as [name] told me', ...answers.slice(2), 'Will, or Will Newton', 'Will, or [name]'];
  expect(texts()).toEqual(left);
  await api.backups.restore({ name });
  expect(texts()).toEqual(left);
});

test('every backup loses her and keeps the other work, and a new one is made', async () => {
  const { api, services, workspaceFolder } = start();
  const record = seedClass(workspaceFolder, {
    students: [{ name: 'Zelda Quartermain' }, { name: 'Ada' }],
    assignments: [{ questions: [{ answers: [correct('magpie'), correct('like zelda')] }] }],
  });
  await api.assignments.delete({ id: record.assignments[0].id });
  await api.backups.restore({ name: (await api.backups.save()).name });
  const before = (await api.backups.list()).backups;
  expect(before.map(({ reason }) => reason)).toEqual(['restore', 'manual', 'deletion', 'daily']);

  await erase(api, { classId: record.id, studentId: record.students[0].id });
  expect(filesHolding([workspaceFolder], [...HERS, 'magpie'])).toEqual([]);
  const [fresh, ...after] = (await api.backups.list()).backups;
  expect(fresh).toMatchObject({ reason: 'daily', holds: { classes: [{ students: 1 }] } });
  expect(after.map(({ name, savedAt }) => [name, savedAt])).toEqual(before.map(({ name, savedAt }) => [name, savedAt]));
  await api.backups.restore({ name: before[2].name });
  expect(classesIn(services.workspace).record(record.id).assignments[0].answers).toEqual([
    { ...record.assignments[0].answers[1], text: 'like [name]' },
  ]);
});

test('an earlier import of the class, which only a backup still holds, loses her too', async () => {
  const { api, services, workspaceFolder } = start();
  const empty = await api.backups.save();
  await importRows(api, [ZELDA, ...CLASSMATES]);
  const { before } = await api.backups.restore(empty);
  const { classId } = await importRows(api, [...CLASSMATES, ZELDA]);
  const zelda = classesIn(services.workspace)
    .students(classId)
    .find(({ name }) => name.startsWith('Zelda'))!;
  await erase(api, { classId, studentId: zelda.id });
  expect(filesHolding([workspaceFolder], HERS)).toEqual([]);
  await api.backups.restore({ name: before });
  expect(await api.classes.get({ id: (await api.classes.list())[0].id })).toHaveProperty('students.length', 3);
});

test("the release's backups are listed, lose a student without changing their format, and are restored", async () => {
  const home = temporaryFolder();
  const spare = temporaryFolder();
  for (const cwd of [home, spare]) await extract({ file: 'test/fixtures/format-1/database-5.tracemark', cwd });
  mkdirSync(join(home, 'backups'));
  renameSync(join(spare, 'workspace.db'), join(home, 'backups/2026-03-10.db'));
  const { api, services } = start(home);
  const record = classesIn(services.workspace).record(classesIn(services.workspace).list()[0].id);
  const [leaver, ...others] = record.students;
  expect((await api.backups.list()).backups.find(({ name }) => name === '2026-03-10.db')).toMatchObject({
    reason: 'daily',
    holds: { classes: [{ students: record.students.length }] },
  });
  expect(filesHolding([join(home, 'backups')], [leaver.name])).toHaveLength(3);

  await erase(api, { classId: record.id, studentId: leaver.id });
  expect(filesHolding([home], [leaver.name])).toEqual([]);
  expect(readdirSync(join(home, 'backups')).filter((name) => !name.endsWith('.db'))).toEqual([]);
  const backup = new Sqlite(join(home, 'backups/2026-03-10.db'));
  expect(backup.prepare('PRAGMA user_version').all()).toEqual([{ user_version: 5 }]);
  backup.close();
  const left = classesIn(services.workspace).record(record.id);
  await api.backups.restore({ name: '2026-03-10.db' });
  expect(classesIn(services.workspace).record(record.id)).toEqual({ ...left, students: others });
});

test('the points that an LMS holds for her go with her', async () => {
  const { api, services, workspaceFolder } = start();
  const { importId } = await openImport(api, { paths: [resolve('test/fixtures/quiz/mixed-canvas-quiz.csv')] });
  const { classId } = await api.classImports.store({ importId, choices: { questions: { 0: 'left-out' } } });
  const { name } = await api.backups.save();
  const [{ id }] = classesIn(services.workspace).students(classId);
  const rows = () =>
    ['workspace.db', join('backups', name)].map((file) => {
      const sqlite = new Sqlite(join(workspaceFolder, file));
      const found = sqlite.prepare('SELECT * FROM lms_points WHERE student_id = ?').all([id]);
      sqlite.close();
      return found.length > 0;
    });
  expect(rows()).toEqual([true, true]);
  await erase(api, { classId, studentId: id });
  expect(rows()).toEqual([false, false]);
});

test('marked answers whose import took a sheet with her name are listed, and others are not', async () => {
  const { api, services, workspaceFolder } = start();
  const record = seedClass(workspaceFolder, { students: [{ name: 'Zelda Quartermain' }], assignments: [] });
  const hers = await addAnswers(api);
  await addAnswers(api);
  await writeRecipe(answerSetsIn(services.workspace).folderOf(hers.id), { sheet: 'Marked by Zelda Quartermain' });
  const zelda = { classId: record.id, studentId: record.students[0].id };
  expect((await api.privacy.planErasure(zelda)).traces).toMatchObject([{ id: hers.id }]);
  await erase(api, zelda);
  expect(filesHolding([workspaceFolder], HERS)).toEqual([]);
});

test('a grader that appears after the confirmation was shown is listed anew, and nothing is deleted unseen', async () => {
  const { api, services, workspaceFolder } = start();
  const graders = gradersIn(services.workspace);
  const classes = classesIn(services.workspace);
  const record = seedClass(workspaceFolder, { students: [{ name: 'Zelda' }, { name: 'Ada' }], assignments: [] });
  const zelda = { classId: record.id, studentId: record.students[0].id };
  const plan = await api.privacy.planErasure(zelda);
  const learnedFrom = [{ id: null, name: 'Year 9', origin: { classId: record.id, studentIds: [zelda.studentId] } }];
  await graders.add('Finished meanwhile', async () => ({ learnedFrom }) as GraderDetails);

  expect(await erase(api, zelda, { plan })).toBe('changed');
  expect(classes.students(record.id)).toHaveLength(2);
  expect((await api.privacy.planErasure(zelda)).traces).toMatchObject([{ kind: 'grader', name: 'Finished meanwhile' }]);
  expect(await erase(api, zelda)).toBe('deleted');
  expect(graders.list()).toEqual([]);
});

test('key points drafted from her answer go with it, and classmates keep their points', async () => {
  const { api, services, workspaceFolder } = start();
  const common = 'Ice is less dense than liquid water.';
  const hers = `${common} Its molecules stand apart like magpies.`;
  const record = seedClass(workspaceFolder, {
    students: [{ name: 'Zelda' }, { name: 'Ada' }, { name: 'Ben' }],
    assignments: [
      { questions: [{ points: 2, references: [hers], answers: [hers, `${common} So it floats.`, 'Air'] }] },
    ],
  });
  const [{ id: assignmentId, questions, answers }] = record.assignments;
  const [{ id }] = questions;
  const rubric = await api.questions.firstRubric({ reference: hers, points: 2 });
  await api.questions.update({ id, rubric });
  await api.marks.give({ answerIds: [answers[1].id], keyPoints: rubric.map((point) => point.id), origin: 'single' });
  await api.backups.save();
  const stored = () => classesIn(services.workspace).assignmentRecord(assignmentId);
  const suggested = async () => Object.keys((await api.advice.forQuestion({ questionId: id })).suggestions);
  const zelda = { classId: record.id, studentId: record.students[0].id };

  const plan = await api.privacy.planErasure(zelda);
  expect(plan.mentions.map(({ kind, before, isLikely }) => [kind, before, isLikely])).toEqual([
    ['reference', hers, true],
    ['key-point', common, false],
    ['key-point', rubric[1].text, true],
  ]);
  await erase(api, zelda, { plan });
  expect(filesHolding([workspaceFolder], ['magpies'])).toEqual([]);
  expect(stored().questions[0].rubric).toEqual([rubric[0], { ...rubric[1], text: '[removed]' }]);
  expect(await suggested()).toEqual([]);

  await api.questions.update({ id, rubric: [rubric[0], { ...rubric[1], text: 'The molecules are further apart.' }] });
  expect(await suggested()).toEqual([String(answers[2].id)]);
  expect(scoreOf(stored().questions[0], stored().answers[0]).points).toBe(2);
});
