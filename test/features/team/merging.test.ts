import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { readSubmissions } from '../../../src/answers/read-submissions';
import { answerRows } from '../../../src/classroom/export/mark-tables';
import { resultsOf } from '../../../src/classroom/export/results';
import { researchFiles } from '../../../src/classroom/privacy/research-files';
import { writeFileMarks } from '../../../src/features/classes/file-marks';
import { classesIn } from '../../../src/features/classes/store';
import { readMarkBook } from '../../../src/features/exports/store';
import { preferencesIn } from '../../../src/features/preferences/store';
import { csvLines } from '../../../src/tables/write-csv';
import { seedClass } from '../../support/seed-class';
import { temporaryFolder } from '../../support/temporary-folder';
import { quiz, startLeading } from './lead';
import { packFor } from './returned';

const saying = (points: number, ...comments: string[]) => ({ points, comments });

describe('merging', () => {
  test('agreeing markers give the mark, and disagreeing ones give none until it is settled', async () => {
    const { api, ann, bob, assignmentId, workspace, marks, waiting, settle, overview } = startLeading();
    const paths = [
      ann.send({ 0: 4, 1: saying(2, 'Half'), 2: saying(1, 'Weak'), 3: null, 4: { keyPoints: ['heat'] } }),
      bob.send({ 1: saying(2, 'Nearly'), 2: saying(3, 'Good'), 4: { keyPoints: ['metal'], flagged: true } }),
    ];
    const preview = await api.team.preview({ assignmentId, paths });
    expect(preview.effect).toMatchObject({ marksAdded: 3, conflictsOpened: 1, commentsAdded: 1, flagsAdded: 1 });
    expect(marks(0, 1)).toEqual(['-', '-']);

    await api.team.merge({ assignmentId, paths, revision: preview.revision });
    expect(marks(0, 1, 2, 3, 4)).toEqual(['4 Ann', '2 Ann+Bob: Half', '-', '-', '1 Ann+Bob ⚑']);
    expect(await waiting()).toEqual([2]);
    expect(resultsOf(readMarkBook(workspace, { assignmentId }))[2].total).toBeNull();
    expect((await overview()).packs.map(({ marker, state }) => `${marker} ${state}`).sort()).toEqual([
      'Ann partly-back',
      'Bob back',
    ]);

    await settle(2, { side: 1 });
    expect([marks(2), await waiting()]).toEqual([['3 Bob: Good'], []]);
    await settle(2, 'take-back');
    expect([marks(2), await waiting()]).toEqual([['-'], [2]]);
    await expect(settle(2, { entry: { points: 5 } })).rejects.toThrow('worth 4 points');
    await settle(2, { entry: { points: 2.5 } });
    expect(marks(2)).toEqual(['2.5 lead']);
  });

  test('a file again, or an older one, changes nothing, and undoing a newer one brings the older back', async () => {
    const { ann, merge, undo, marks, record, overview } = startLeading();
    const first = ann.send({ 0: saying(1, 'Thin'), 1: 2 });
    const second = ann.send({ 0: saying(3, 'Better'), 1: null });
    await merge(first);
    expect((await merge(second)).effect).toMatchObject({ marksChanged: 1, marksRemoved: 1 });
    const before = [record(), await overview()];
    expect((await merge(first, second)).files.map(({ outcome }) => outcome)).toEqual(['older', 'merged-before']);
    expect([record(), await overview()]).toEqual(before);
    await undo('Ann');
    expect(marks(0, 1)).toEqual(['1 Ann: Thin', '2 Ann']);
    await undo('Ann');
    expect([marks(0, 1), record().comments]).toEqual([['-', '-'], []]);
    await merge(second);
    expect(marks(0, 1)).toEqual(['3 Ann: Better', '-']);
  });

  test('what has changed since it was shown is neither merged nor settled', async () => {
    const { api, ann, bob, assignmentId, give, merge, marks, overview } = startLeading();
    const paths = [ann.send({ 0: 1 })];
    const { revision } = await api.team.preview({ assignmentId, paths });
    await give(0, 4);
    await expect(api.team.merge({ assignmentId, paths, revision })).rejects.toThrow('nothing was merged');
    await merge(...paths);
    const [{ key, answerIds }] = (await overview()).conflicts;
    await merge(bob.send({ 0: 2 }));
    const decisions = [{ key, answerIds, choice: { side: 1 } }];
    await expect(api.team.settle({ assignmentId, decisions })).rejects.toThrow('nothing was settled');
    expect(marks(0)).toEqual(['4 lead']);
  });

  test('a damaged file and those of other assignments are explained, and stop no other', async () => {
    const { ann, bob, inbox, workspaceFolder, merge, marks } = startLeading();
    const damaged = bob.send({ 1: 1 });
    writeFileSync(damaged, readFileSync(damaged).subarray(0, 300));
    const [here, elsewhere] = [workspaceFolder, temporaryFolder()].map((folder) =>
      packFor(seedClass(folder, quiz()).assignments[0], 'Cy', inbox).send({ 1: 2 }),
    );
    expect((await merge(damaged, here, elsewhere, ann.send({ 0: 4 }))).files).toMatchObject([
      { outcome: 'unreadable', reason: expect.stringContaining('is damaged') },
      { outcome: 'other-assignment', isHere: true },
      { outcome: 'other-assignment', isHere: false, assignmentName: 'Quiz 1' },
      { outcome: 'new' },
    ]);
    expect(marks(0, 1)).toEqual(['4 Ann', '-']);
  });

  test('a marker who gets an answer again speaks through the later pack', async () => {
    const { ann, assignment, inbox, merge, marks } = startLeading();
    await merge(packFor(assignment, 'Ann', inbox, 2).send({ 0: 3, 1: null }), ann.send({ 0: 1, 1: 2 }));
    expect(marks(0, 1)).toEqual(['3 Ann', '2 Ann']);
  });

  test('equal answers with the same marks are one conflict', async () => {
    const { ann, bob, merge, settle, marks } = startLeading(quiz(['ice', 'ice', 'ice', 'air']));
    await merge(ann.send({ 0: 1, 1: 1, 2: 2, 3: 1 }), bob.send({ 0: 4, 1: 4, 2: 4, 3: 4 }));
    await settle(0, { side: 0 });
    expect(marks(0, 1, 2, 3)).toEqual(['1 Ann', '1 Ann', '-', '-']);
  });
});

describe('the lead’s own marks', () => {
  test.each(['single', 'accepted', 'rule', 'lms'] as const)('one of origin %s is never overwritten', async (origin) => {
    const own = { text: 'a', points: 4, origin };
    const { ann, merge, undo, settle, marks, waiting } = startLeading(quiz([own, own, 'c', 'd']));
    await merge(ann.send({ 0: saying(4, 'Yes'), 1: saying(1, 'No') }));
    expect([marks(0, 1), await waiting()]).toEqual([['4 lead: Yes', '4 lead'], [1]]);
    await settle(1, { side: 0 });
    expect(marks(1)).toEqual(['1 Ann: No']);
    await undo('Ann');
    expect(marks(0, 1)).toEqual(['4 lead', '4 lead']);
  });

  test('a merged mark, comment or flag that she changes stays as she left it', async () => {
    const { api, ann, ids, record, merge, undo, give, marks, waiting } = startLeading();
    const said = { 0: saying(1, 'Thin'), 1: 2, 2: { ...saying(3, 'Odd'), flagged: true } };
    await merge(ann.send({ ...said, 3: null }));
    const [thin, odd] = record().comments;
    await give(0, 2);
    await api.marks.clear({ answerIds: [ids[1]] });
    await api.comments.remove({ answerIds: [ids[2]], commentId: odd.id });
    await api.marks.flag({ answerIds: [ids[2]], flagged: false });
    await api.comments.edit({ commentId: thin.id, text: 'Say more' });
    await merge(ann.send({ ...said, 3: saying(1, 'Thin') }));
    expect([marks(0, 1, 2, 3), await waiting()]).toEqual([['2 lead: Say more', '-', '3 Ann', '1 Ann: Say more'], []]);
    await undo('Ann');
    await undo('Ann');
    expect(marks(0, 1, 2, 3)).toEqual(['2 lead', '-', '-', '-']);
  });

  test('a file that disagrees anew reopens what she settled, and her decision holds meanwhile', async () => {
    const { ann, bob, merge, undo, settle, marks, waiting, overview } = startLeading();
    await merge(ann.send({ 0: 1, 1: 1, 2: 1, 3: 1 }), bob.send({ 0: 3, 1: 3, 2: 3, 3: 3 }));
    for (const place of [0, 1, 2]) await settle(place, { side: 0 });
    await settle(3, { entry: { points: 2 } });
    await merge(ann.send({ 0: 1, 1: 3, 2: null, 3: 0 }));
    expect([marks(0, 1, 2, 3), await waiting()]).toEqual([
      ['1 Ann', '1 Ann', '1 Ann', '2 lead'],
      [1, 2, 3],
    ]);
    expect((await overview()).conflicts[1].sides.map(({ role }) => role)).toEqual(['marker', 'marker', 'earlier']);
    await undo('Ann');
    expect(await waiting()).toEqual([]);
    await undo('Ann');
    expect(marks(0, 3)).toEqual(['3 Bob', '2 lead']);
  });

  test('marking an answer singly settles it, and a mark for many answers does not', async () => {
    const { api, ann, bob, ids, merge, give, waiting } = startLeading();
    await merge(ann.send({ 0: 1, 1: 1 }), bob.send({ 0: 3, 1: 3 }));
    await give(0, 2);
    await api.marks.give({ answerIds: [ids[1]], origin: 'group', mark: 'correct' });
    expect(await waiting()).toEqual([1]);
  });

  test('accepting or confirming over a conflict that she was not shown marks nothing', async () => {
    const seed = quiz(['7', '7', '7', '7']);
    Object.assign(seed.assignments[0].questions[0], { references: ['7'], kind: { name: 'choice' } });
    const { api, ann, bob, assignment, ids, merge, marks } = startLeading(seed);
    await merge(ann.send({ 0: 1, 1: null, 4: 1 }), bob.send({ 0: 3, 4: 2 }));
    const accept = (...places: number[]) =>
      api.marks.accept({ marks: places.map((place) => ({ answerId: ids[place], mark: 'correct' })) });
    const confirm = (places: number[], inConflict = false) =>
      api.rulings.confirm({
        questionId: assignment.questions[0].id,
        shown: places.map((place) => ({ answerId: ids[place], points: 4, verdict: 'correct', inConflict })),
      });
    await expect(accept(5, 4)).rejects.toThrow('A conflict waits');
    await expect(confirm([1, 0])).rejects.toThrow('A conflict waits');
    expect(marks(0, 1, 4, 5)).toEqual(['-', '-', '-', '-']);
    await accept(5);
    await confirm([1]);
    await confirm([0], true);
    expect(marks(0, 1, 4, 5)).toEqual(['4 lead', '4 lead', '-', '2 lead']);
  });

  test('undo on the marking screen uncovers the markers’ mark as it is now', async () => {
    const { api, ann, assignmentId, merge, undo, give, marks, waiting } = startLeading();
    const undoMark = () => api.marks.undo({ assignmentId });
    await give(0, 4);
    await merge(ann.send({ 0: 1, 1: 2 }));
    await undoMark();
    expect([marks(0, 1), await waiting(), await undoMark()]).toEqual([['1 Ann', '2 Ann'], [], null]);

    await give(1, 3);
    await merge(ann.send({ 0: 1, 1: 0 }));
    await undoMark();
    expect(marks(1)).toEqual(['0 Ann']);
    await api.marks.redo({ assignmentId });
    await undo('Ann');
    await undo('Ann');
    await undoMark();
    expect(marks(0, 1)).toEqual(['-', '-']);
  });

  test('an LMS’s score that came under a merged mark shows once the merge is undone', async () => {
    const { ann, assignment, workspace, merge, undo, marks } = startLeading();
    await merge(ann.send({ 0: 1 }));
    const { questionId: question, studentId: student } = assignment.answers[0];
    const mark = { kind: 'verdict', verdict: 'correct', origin: 'lms' } as const;
    writeFileMarks(workspace.database, [{ question, student, mark }]);
    await merge(ann.send({ 0: 2 }));
    expect(marks(0)).toEqual(['2 Ann']);
    await undo('Ann');
    await undo('Ann');
    expect(marks(0)).toEqual(['4 lead']);
  });
});

test('agreement is of independent marks, and settling does not raise it', async () => {
  const { ann, bob, merge, settle, give, overview } = startLeading(quiz([{ text: 'a', points: 4 }, 'b', 'c', 'd']));
  await merge(
    ann.send({ 0: 4, 1: 2, 2: 0, 3: 4, 4: { keyPoints: ['heat'] }, 5: 2 }),
    bob.send({ 0: 2, 1: 2, 2: 0, 3: 2, 4: { keyPoints: ['metal'] }, 5: { points: 2, origin: 'accepted' } }),
  );
  const { agreement } = await overview();
  // On the first question the squared differences average 2, against 4.5 by chance.
  expect(agreement).toMatchObject([
    { first: null, second: 'Ann', count: 1, equal: 1, kappa: null },
    { first: null, second: 'Bob', count: 1, equal: 0, meanDifference: 2 },
    {
      ...{ first: 'Ann', second: 'Bob', count: 5, equal: 0.6, meanDifference: 0.8 },
      byQuestion: [{ count: 4, kappa: expect.closeTo(1 - 2 / 4.5) }, { count: 1 }],
    },
  ]);
  await settle(0, { side: 1 });
  await settle(3, { entry: { points: 4 } });
  await give(1, 2);
  await merge(ann.send({ 0: 4, 1: 2, 2: 0, 3: 4, 4: { keyPoints: ['heat'] }, 5: 2 }));
  expect((await overview()).agreement).toEqual(agreement);
});

test('the Answers table names each mark’s marker, and files for research name nobody', async () => {
  const { api, ann, bob, ids, inbox, assignmentId, workspace, schoolClass, merge } = startLeading();
  const table = () => answerRows(readMarkBook(workspace, { assignmentId }));
  expect(table()[0]).not.toContain('marker');
  preferencesIn(workspace).set({ ownName: 'Dr Lee' });
  await merge(ann.send({ 0: 4, 1: 2 }), bob.send({ 0: 4 }));
  await api.marks.extend({ answerIds: [ids[2]], fromId: ids[0] });
  const markers = table().flatMap((row) => (row[1] === 'Q2' ? [] : row.at(-1)));
  expect(markers).toEqual(['marker', 'Ann; Bob', 'Ann', 'Dr Lee', '']);

  const path = join(inbox, 'answers.csv');
  const readBack = (rows: ReturnType<typeof table>) => {
    writeFileSync(path, csvLines(rows));
    return readSubmissions([path]).then(({ students, questions }) => ({ students, questions }));
  };
  expect(await readBack(table())).toEqual(await readBack(table().map((row) => row.slice(0, -1))));

  const files = unzipSync(researchFiles({ record: classesIn(workspace).record(schoolClass.id) }));
  expect(
    Object.values(files)
      .map((bytes) => strFromU8(bytes))
      .join(),
  ).not.toMatch(/Ann|Bob|Lee/);
});

test('a large assignment is merged and undone in a worker, and a merge that is stopped stores nothing', async () => {
  const students = Array.from({ length: 1000 }, (_, place) => ({ name: `Robin Number${place}` }));
  const questions = [{ points: 4, answers: students.map(() => 'a') }];
  const { api, ann, assignmentId, undo, marks } = startLeading({ students, assignments: [{ questions }] });
  const request = { assignmentId, paths: [ann.send({ 0: saying(3, 'Good'), 999: 1 })] };
  const stop = new AbortController();
  const stopped = api.team.merge(request, { signal: stop.signal });
  await api.team.waiting({ assignmentId });
  setImmediate(() => stop.abort());
  await expect(stopped).rejects.toThrow();
  const { effect, revision } = await api.team.preview(request);
  expect([effect.marksAdded, marks(0, 999)]).toEqual([2, ['-', '-']]);
  await api.team.merge({ ...request, revision });
  expect(marks(0, 999)).toEqual(['3 Ann: Good', '1 Ann']);
  await undo('Ann');
  expect(marks(0, 999)).toEqual(['-', '-']);
});
