// Deleting a student from a class that a team has marked, and whose results have gone out.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { sentInFile } from '../../../src/classroom/export/sent-in-files';
import { codeOf } from '../../../src/classroom/privacy/stand-ins';
import { readMarkBook } from '../../../src/features/exports/store';
import { type Connection, withBackupFile } from '../../../src/workspace/connection';
import { erase } from '../../support/erase';
import { filesHolding } from '../../support/files-holding';
import { type SeedClass, seedClass } from '../../support/seed-class';
import { temporaryFolder } from '../../support/temporary-folder';
import { answerIn, mark, startLead } from '../packs/team';
import { packFor } from '../team/returned';

const NAMES = ['Zelda Quartermain', 'Bartek Oyelaran', 'Chiara Quispe', 'Dmitri Haddad', 'Emeka Lund', 'Farah Osei'];
const others = (text: string) => NAMES.slice(2).map((_, place) => `${text} ${place}`);
const asked = { points: 2, references: ['It is less dense'], skills: ['Density'] };

/** Zelda's answers are at places 0, 6 and 12, and Bartek's just after. All that is written by or to her has "zigzag". */
const QUIZ: SeedClass = {
  students: NAMES.map((name, place) => ({ name, login: place === 0 ? 'zquarter' : '' })),
  assignments: [
    {
      questions: [
        { ...asked, text: 'Why does ice float?', answers: ['A zigzag lattice', 'As Zelda says', ...others('Air')] },
        { ...asked, text: 'Why does oil float?', answers: ['Long zigzag chains', 'Grease', ...others('Fat')] },
        { ...asked, answers: NAMES.map((_, place) => ({ text: `Cork ${place}`, points: place % 3 })) },
      ],
    },
  ],
};

/** The tables that have a row about one of these students or answers, whichever tables there are. */
function tablesAbout(database: Connection, schema: 'main' | 'other', ids: Record<string, number[]>): string[] {
  return database.tablesOf(schema).filter((table) =>
    database
      .all<{ name: string }>(`PRAGMA ${schema}.table_info(${table})`)
      .filter(({ name }) => name in ids)
      .some(({ name }) => database.all(`SELECT 1 FROM ${table} WHERE ${name} IN (${ids[name]})`).length > 0),
  );
}

test('deleting a student reaches all that a team, an export and a copy have stored, and lists the packs', async () => {
  const { api, services, workspaceFolder, record, assignment, handOut, save } = startLead(QUIZ);
  const { workspace } = services;
  const assignmentId = assignment.id;
  const [zelda, bartek] = record.students.map(({ id }) => id);
  const at = (...places: number[]) => places.map((place) => assignment.answers[place].id);

  await api.comments.add({ answerIds: at(0), text: 'Zelda, see me about the zigzag' });
  await api.marks.flag({ answerIds: at(0, 1), flagged: true });
  const merged = { groupId: randomUUID(), alone: false };
  await api.marks.mergeGroups({ places: at(0, 1).map((answerId) => ({ answerId, merged, pulledOut: false })) });

  const [withNames] = await handOut({ markers: [{ name: 'Ann' }] });
  const [withoutNames] = await handOut({ markers: [{ name: 'Bob' }], withNames: false, includeOut: true });
  const [own] = await handOut({ markers: [{ name: 'Lead' }], withNames: false, includeOut: true });
  for (const id of [withNames, withoutNames]) await save(id);
  await api.handOuts.openHere({ id: own });
  const inShare = await mark(api, own, 'lattice', { mark: 'correct' });
  await api.comments.add({ answerIds: [inShare], text: 'A fine zigzag' });

  const [ann, bob] = ['Ann', 'Bob'].map((marker) => packFor(assignment, marker, temporaryFolder()));
  await api.questions.update({ id: assignment.questions[1].id, text: 'Why does olive oil float?' });
  const paths = [
    ann.send({
      0: { points: 1, comments: ['Half a zigzag'] },
      1: { points: 1, comments: ['Copied from Zelda'] },
      6: { points: 2, comments: ['A held zigzag'] },
      7: { points: 0, comments: ['Ask Zelda Quartermain'] },
    }),
    bob.send({ 0: { points: 0, comments: ['No zigzag at all'], flagged: true } }),
    await api.packs.sendHome({ id: own }),
  ];
  await api.team.merge({ assignmentId, paths });
  const before = await api.team.overview({ assignmentId });
  expect(before.held).toHaveLength(2);
  const [{ key, answerIds }] = before.conflicts;
  await api.team.settle({ assignmentId, decisions: [{ key, answerIds, choice: { side: 0 } }] });

  await api.marks.give({ answerIds: at(6, 7), origin: 'single', points: 1 });
  await api.scripts.setOverallComment({ assignmentId, studentId: zelda, text: 'A zigzag term' });
  await api.scripts.setOverallComment({ assignmentId, studentId: bartek, text: 'Sit away from Zelda.' });
  await api.exports.record(sentInFile(readMarkBook(workspace, { assignmentId }), { kind: 'students' }));
  for (const [place, reason] of [
    [12, 'I missed a zigzag'],
    [13, 'The same as Zelda wrote'],
  ] as const) {
    await api.marks.give({ answerIds: at(place), origin: 'single', points: 2 });
    await api.regrades.explainMarks({ assignmentId, answerIds: at(place), reason });
  }
  await api.classCopies.asDataset({ classId: record.id });
  await api.classCopies.asAnswerSet({ classId: record.id });
  const backup = await api.backups.save();

  const [{ id: inShareAs }] = workspace.database.all<{ id: number }>(
    'SELECT student_id AS id FROM answers WHERE id = ?',
    inShare,
  );
  const hers = { student_id: [zelda, inShareAs], original_id: [zelda], answer_id: [...at(0, 6, 12), inShare] };
  expect(tablesAbout(workspace.database, 'main', hers).sort()).toEqual([
    ...['answer_comments', 'answers', 'changes', 'flags', 'merged_answers', 'opened_answers', 'opened_students'],
    ...['overall_comments', 'pack_answers', 'pack_students', 'regrades', 'returned_marks', 'sent_results'],
    'team_answers',
  ]);

  const subject = { classId: record.id, studentId: zelda };
  const plan = await api.privacy.planErasure(subject);
  expect(plan.packs).toMatchObject([
    { id: withNames, marker: 'Ann', withNames: true },
    { id: withoutNames, marker: 'Bob', withNames: false },
  ]);
  expect(plan.traces.map(({ kind }) => kind)).toEqual(['answer-set', 'dataset']);
  expect(await erase(api, subject, { plan })).toBe('deleted');

  const words = ['Zelda', 'Quartermain', 'zquarter', 'zigzag', codeOf(record.id, zelda)];
  async function expectOnlyClassmates() {
    expect(filesHolding([workspaceFolder], words)).toEqual([]);
    expect(tablesAbout(workspace.database, 'main', hers)).toEqual([]);
    expect(await api.scripts.get({ assignmentId, studentId: bartek })).toMatchObject({
      total: 4,
      overallComment: 'Sit away from [name].',
      regrades: [{ reason: 'The same as [name] wrote' }],
      answers: [{ text: 'As [name] says', flagged: true, comments: [{ text: 'Copied from [name]' }] }, {}, {}],
    });
    expect(await api.team.overview({ assignmentId })).toMatchObject({
      conflicts: [],
      held: [{ comments: ['Ask [name]'] }],
    });
    expect(await answerIn(api, own, 'Grease')).toBeDefined();
  }
  await expectOnlyClassmates();
  for (const name of readdirSync(join(workspaceFolder, 'backups'))) {
    const path = join(workspaceFolder, 'backups', name);
    expect(withBackupFile(path, (file) => tablesAbout(file, 'other', hers))).toEqual([]);
  }
  await api.backups.restore(backup);
  await expectOnlyClassmates();
});

test('what was made or handed out before a restore took the class away is still listed', async () => {
  const { api, workspaceFolder } = startLead({ students: [], assignments: [] });
  const empty = await api.backups.save();
  const first = seedClass(workspaceFolder, QUIZ);
  await api.classCopies.asDataset({ classId: first.id });
  const markers = [{ name: 'Ann' }];
  const [id] = await api.handOuts.create({ assignmentId: first.assignments[0].id, lead: 'Lead', markers });
  await api.handOuts.file({ id });
  await api.backups.restore(empty);

  const again = seedClass(workspaceFolder, QUIZ);
  const subject = { classId: again.id, studentId: again.students[0].id };
  const plan = await api.privacy.planErasure(subject);
  expect(plan).toMatchObject({
    traces: [{ kind: 'dataset', reason: 'Has the responses of "Zelda Quartermain".' }],
    packs: [{ id, marker: 'Ann' }],
  });
  expect(await erase(api, subject, { plan })).toBe('deleted');
  expect(filesHolding([workspaceFolder], ['Zelda', codeOf(first.id, first.students[0].id)])).toEqual([]);
});

test('a namesake keeps his name in his overall comment', async () => {
  const students = ['Bartek Newton', 'Bartek Baker', 'Ada Lund'].map((name) => ({ name }));
  const { api, record, assignment } = startLead({ students, assignments: [{ questions: [{ answers: [...'abc'] }] }] });
  const [leaver, namesake, ada] = record.students.map(({ id }) => ({ assignmentId: assignment.id, studentId: id }));
  await api.scripts.setOverallComment({ ...namesake, text: 'Well done, Bartek.' });
  await api.scripts.setOverallComment({ ...ada, text: 'Work with Bartek.' });
  await erase(api, { classId: record.id, studentId: leaver.studentId });
  expect((await api.scripts.get(namesake)).overallComment).toBe('Well done, Bartek.');
  expect((await api.scripts.get(ada)).overallComment).toBe('Work with [name].');
});
