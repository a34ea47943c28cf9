import { randomUUID } from 'node:crypto';
import { expect, it } from 'vitest';
import { textbooksIn } from '../../../src/features/textbooks/store';
import { startApi } from '../../support/api';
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
