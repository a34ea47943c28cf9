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
  for (const { id } of assignments[3].questions.slice(0, 4))
    found.push((await api.advice.passages({ questionId: id }))[0].heading);
  expect(found).toEqual(['Series and parallel', 'Dissolving', 'Roots and leaves', 'Mass and weight']);
});

test('the sample class has two sections and every kind of question, and the rules agree with its labels', async () => {
  const { api } = startApi();
  const { students, assignments } = await api.classes.get({ id: (await api.sampleClass.open()).classId });
  expect(new Set(students.map(({ section }) => section))).toEqual(new Set(['Science 8A', 'Science 8B']));
  const questions = assignments.flatMap(({ questions }) => questions);
  expect(questions.map(({ kind }) => kind?.name)).toEqual([
    ...Array(16).fill('written'),
    ...['choice', 'choices', 'number', 'expression', 'term'],
  ]);

  const { marks: labels } = sampleAssignments()[3];
  for (const [place, { id }] of [...assignments[3].questions.entries()].slice(4)) {
    const { rulings } = await api.rulings.forQuestion({ questionId: id });
    expect(rulings.length).toBeGreaterThan(3);
    expect(rulings.map(({ text, share }) => [text, share === 1])).toEqual(
      rulings.map(({ text }) => [text, labels[place].get(text) === 'correct']),
    );
  }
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
