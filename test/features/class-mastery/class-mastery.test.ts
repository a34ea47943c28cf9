import { randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { classesIn } from '../../../src/features/classes/store';
import { textbooksIn } from '../../../src/features/textbooks/store';
import { openImportHere, startApi } from '../../support/api';
import { seedClass } from '../../support/seed-class';
import { simulatedClass } from '../../support/simulated-class';

it('traces a class, follows its rule and its textbook, and refuses what is not there', async () => {
  const { api, services, workspaceFolder } = startApi();
  const { seed } = simulatedClass(12, 6, 2);
  for (const { answers } of seed.assignments[0].questions) answers[0] = { text: 'Nearly', mark: 'partial' };
  const { id: classId, students } = seedClass(workspaceFolder, seed);

  const strict = await api.classMastery.heatMap({ classId });
  expect(strict.rows[0]).toMatchObject({ student: 'Pupil 1', right: [0, 0], attempts: [3, 3] });
  expect((await api.classMastery.reteach({ classId })).hasTextbook).toBe(false);

  const text = 'To add fractions, find a common denominator first.';
  const paragraphs = ['Kept', 'Excluded'].map((heading) => ({ heading, headings: [heading], page: 4, text }));
  const textbooks = textbooksIn(services.workspace);
  const book = textbooks.add('Maths', paragraphs, []);
  textbooks.exclude(book, [textbooks.get(book).paragraphs[1].id], true);
  await api.classes.update({ id: classId, partialCredit: 'right', textbookIds: [book] });

  const generous = await api.classMastery.heatMap({ classId });
  expect(generous.rows[0].right).toEqual([3, 3]);
  expect(generous.rows[0].chances[0]).toBeGreaterThan(strict.rows[0].chances[0]);
  expect(generous.method).not.toEqual(strict.method);
  const timeline = await api.classMastery.timeline({ classId, studentId: students[0].id });
  expect(timeline.skills[0].chances.at(-1)).toEqual({
    step: 6,
    chance: generous.rows[0].chances[0],
    range: generous.rows[0].ranges?.[0],
  });
  expect((await api.classMastery.reteach({ classId })).skills[0].textbookParts).toEqual([
    { textbook: 'Maths', headings: ['Kept'], pages: [4] },
  ]);
  expect(await api.classMastery.log({ classId, hideNames: true })).toContain(
    '\nStudent 1,Fractions,A1-Q1,2026-01-12,1,0\n',
  );

  await expect(api.classMastery.timeline({ classId, studentId: 999 })).rejects.toThrow('no longer in the class');
  await expect(api.classMastery.heatMap({ classId: randomUUID() })).rejects.toThrow('no longer in the workspace');
});

it("an import's own day is a guess at the date until the teacher changes or confirms it", async () => {
  const { api, services, workspaceFolder } = startApi();
  const { workspace } = services;
  async function imported(csv: string) {
    const path = join(workspaceFolder, 'quiz.csv');
    writeFileSync(path, csv);
    const { assignmentId } = await api.classImports.store({ importId: await openImportHere(workspace, [path]) });
    return assignmentId!;
  }
  const stored = (id: string) => classesIn(workspace).assignment(id);
  const untimed = 'student,question,answer\nAna,Why?,Because';

  const timed = await imported('student,question,answer,submitted\nAna,Why?,Because,2026-03-02 09:01:07');
  expect(stored(timed).dateIsGuessed).toBeUndefined();

  const changed = await imported(untimed);
  await api.assignments.update({ id: changed, name: 'Renamed', date: stored(changed).date });
  expect(stored(changed).dateIsGuessed).toBe(true);
  await api.assignments.update({ id: changed, date: Date.UTC(2026, 2, 9) });
  expect(stored(changed).dateIsGuessed).toBeUndefined();

  const confirmed = await imported(untimed);
  await api.classMastery.confirmDates({ assignmentIds: [confirmed] });
  expect(stored(confirmed).dateIsGuessed).toBeUndefined();
});
