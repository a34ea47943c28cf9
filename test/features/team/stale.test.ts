import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import type { HeldMark, QuestionDetails } from '../../../src/api/types';
import { classEditorIn } from '../../../src/features/classes/class-editor';
import { openImportHere } from '../../support/api';
import { erase } from '../../support/erase';
import { filesHolding } from '../../support/files-holding';
import { quiz, RUBRIC, startLeading } from './lead';
import { packFor } from './returned';

function start(seed = quiz()) {
  const lead = startLeading(seed);
  const { api, assignment, assignmentId, workspace, ids, overview } = lead;
  return {
    ...lead,
    edit: (place: number, change: Partial<QuestionDetails>) =>
      classEditorIn(workspace).updateQuestion(assignment.questions[place].id, change),
    held: async () =>
      (await overview()).held.map(({ answerId, doubts, choice }) => [ids.indexOf(answerId), ...doubts, choice]),
    async choose(places: number[], choice: HeldMark['choice']) {
      const chosen = (await overview()).held.filter(({ answerId }) => places.includes(ids.indexOf(answerId)));
      return api.team.chooseHeld({ assignmentId, keys: chosen.map(({ key }) => key), choice });
    },
  };
}

test.each<[string, Partial<QuestionDetails>, string]>([
  ['text', { text: 'Why does wood float?' }, '2 Ann: Half'],
  ['points', { points: 8 }, '4 Ann: Half'],
  ['references', { references: ['It traps air'] }, '2 Ann: Half'],
  ['rubric', { rubric: RUBRIC }, '2 Ann: Half'],
  ['rightOrWrong', { rightOrWrong: true }, '0 Ann: Half'],
])('after a change of %s, that question’s marks wait to be taken or left', async (part, change, taken) => {
  const { api, ann, assignmentId, edit, merge, held, choose, marks } = start();
  edit(0, change);
  const said = { 0: { points: 2, comments: ['Half'] }, 1: 4, 4: 1 };
  expect((await merge(ann.send(said))).files).toMatchObject([{ held: [{ doubts: [part], count: 2 }] }]);
  expect(marks(0, 1, 4)).toEqual(['-', '-', '1 Ann']);
  expect((await api.team.waiting({ assignmentId })).held).toBe(2);
  await choose([0], 'taken');
  await choose([1], 'left');
  await merge(ann.send({ ...said, 2: 1 }));
  expect(marks(0, 1, 2)).toEqual([taken, '-', '-']);
  expect(await held()).toEqual([
    [0, part, 'taken'],
    [1, part, 'left'],
    [2, part, null],
  ]);
  await choose([0], null);
  expect(marks(0)).toEqual(['-']);
});

test('an edit after a merge rewrites no mark, even when the marker sends it again', async () => {
  const { ann, bob, edit, merge, held, marks, waiting } = start();
  const said = { 0: 2, 4: { keyPoints: ['heat'] } };
  await merge(ann.send({ ...said, 1: 1 }), bob.send({ 1: 2, 4: { keyPoints: ['heat'] } }));
  edit(0, { points: 8 });
  edit(1, { points: 3, rubric: [...RUBRIC, { id: 'skin', text: 'Skin cools', points: 1, key: 't' }] });
  await merge(ann.send({ ...said, 1: 1 }));
  expect([marks(0, 4), await held(), await waiting()]).toEqual([['4 Ann', 'null Ann+Bob'], [], [1]]);
  edit(0, { rightOrWrong: true });
  expect([marks(1), await waiting()]).toEqual([['-'], [1]]);
});

test('a retake takes the merged mark away, and only a mark of the new answer comes back unasked', async () => {
  const { api, ann, assignmentId, schoolClass, workspace, ids, inbox, record, merge, held, marks } = start();
  await merge(ann.send({ 0: { points: 1, comments: ['Thin'] }, 1: null }));
  const path = join(inbox, 'retake.csv');
  writeFileSync(path, 'Name,Why does ice float?\nZebedee Quill,It is less dense\nBea Orr,It has air in it\n');
  const importId = await openImportHere(workspace, [path]);
  const choices = { replace: { [ids[0]]: true, [ids[1]]: true } };
  await api.classImports.store({ importId, classId: schoolClass.id, assignmentId, choices });
  expect([record().answers[0].text, ...marks(0)]).toEqual(['It is less dense', '-']);
  await merge(ann.send({ 0: 1, 1: 2 }));
  expect(await held()).toEqual([
    [0, 'answer', 'left'],
    [1, 'answer', null],
  ]);
  const [newer] = packFor(record(), 'Ann', inbox).contentOf({ 0: 1 }).answers;
  await merge(ann.send({ 0: 1 }, ({ answers }) => (answers[0].digest = newer.digest)));
  expect(marks(0, 1)).toEqual(['1 Ann', '-']);
});

test('an import keeps an answer that two markers disagree on, as it keeps any marked one', async () => {
  const { api, ann, bob, assignmentId, schoolClass, workspace, inbox, record, merge, waiting } = start();
  await merge(ann.send({ 0: 1, 1: null }), bob.send({ 0: 2 }));
  const path = join(inbox, 'retake.csv');
  writeFileSync(path, 'Name,Why does ice float?\nZebedee Quill,It is less dense\nBea Orr,It has air in it\n');
  const importId = await openImportHere(workspace, [path]);
  await api.classImports.store({ importId, classId: schoolClass.id, assignmentId });
  expect(record().answers.slice(0, 2)).toMatchObject([{ text: 'a' }, { text: 'It has air in it' }]);
  expect(await waiting()).toEqual([0]);
});

test('marks that do not fit their question are held back, and an impossible one cannot be taken', async () => {
  const { ann, merge, held, choose, marks } = start();
  const path = ann.send({ 0: 1, 1: 1, 4: { keyPoints: ['heat'] } }, ({ answers }) => {
    Object.assign(answers[0].given!, { points: 9, unscaled: true });
    Object.assign(answers[1].given!, { points: 9, outOf: 12 });
    Object.assign(answers[2].given!, { ticks: { made: ['heat', 'luck'], missing: ['metal'] } });
  });
  await merge(path);
  expect(await held()).toEqual([
    [0, 'impossible', null],
    [1, 'other-maximum', null],
    [4, 'unknown-key-point', null],
  ]);
  await expect(choose([0], 'taken')).rejects.toThrow('impossible');
  await choose([1, 4], 'taken');
  expect(marks(0, 1, 4)).toEqual(['-', '3 Ann', '1 Ann']);
});

test('no merge brings back anything of a deleted student, and masking their name costs no mark', async () => {
  const lead = start(quiz(['a', 'I worked with Zebedee Quill on this', 'c', 'd']));
  const { api, ann, schoolClass, assignment, workspace, workspaceFolder, record, merge, undo, held, marks } = lead;
  const said = {
    0: { points: 1, comments: ['Xylophones do not float'] },
    1: { points: 2, comments: ['Too close to Zebedee Quill’s answer'] },
    5: 1,
  };
  const first = ann.send(said);
  await merge(first);
  await erase(api, { classId: schoolClass.id, studentId: schoolClass.students[0].id });
  classEditorIn(workspace).deleteQuestion(assignment.questions[1].id);
  expect(record().answers[0].text).toBe('I worked with [name] on this');
  const [masked] = marks(1);
  expect(masked).toMatch(/^2 Ann: Too close to \[name\]/);

  await undo('Ann');
  expect((await merge(first)).files).toMatchObject([{ marks: 1, withoutStudent: 1, withoutQuestion: 1 }]);
  expect(marks(1)).toEqual([masked]);
  await merge(ann.send({ ...said, 1: { ...said[1], points: 3 } }));
  expect([marks(1), await held()]).toEqual([[masked.replace('2', '3')], []]);
  expect(filesHolding([workspaceFolder], ['Zebedee', 'Xylophones'])).toEqual([]);
});
