import { expect, test } from 'vitest';
import { sampleAssignments } from '../../../src/classroom/sample-assignments';
import { startApi } from '../../support/api';
import { erase } from '../../support/erase';

test('the sample class is stored once, with its last assignment left to mark', async () => {
  const { api } = startApi();
  const { classId } = await api.sampleClass.open();
  await api.classes.update({ id: classId, name: 'Renamed' });
  expect(await api.sampleClass.open()).toEqual({ classId });

  const { assignments, counts } = await api.classes.get({ id: classId });
  expect(assignments.map(({ counts }) => [counts.marked > 0, counts.unmarked > 0])).toEqual([
    ...Array(3).fill([true, false]),
    [false, true],
  ]);
  expect(Math.min(counts.blank, counts.absent)).toBeGreaterThan(0);

  const found = [];
  for (const { id } of assignments[3].questions) found.push((await api.advice.passages({ questionId: id }))[0].heading);
  expect(found).toEqual(['Series and parallel', 'Dissolving', 'Roots and leaves', 'Mass and weight']);
});

test('a deleted sample class comes back, with the same textbook', async () => {
  const { api } = startApi();
  const first = await api.sampleClass.open();
  await erase(api, first);
  expect(await api.sampleClass.open()).not.toEqual(first);
  expect(await api.textbooks.list()).toHaveLength(1);
});

test('every written answer of the sample has a label', () => {
  for (const { submissions, marks } of sampleAssignments()) {
    const written = submissions.answers.filter(({ status }) => status === 'answered');
    expect(written.length).toBeGreaterThan(90);
    expect(written.filter(({ question, text }) => !marks[question].has(text))).toEqual([]);
  }
});
