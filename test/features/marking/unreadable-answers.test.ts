import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { openImport, startApi } from '../../support/api';
import { FOREIGN_ANSWERS } from '../../support/energy-quiz';
import { seedClass } from '../../support/seed-class';

test('the German and Spanish answers of a mixed class are flagged, and none is suggested or sampled', async () => {
  const { api } = startApi();
  const paths = ['energy-quiz-9A-9B.csv', 'energy-questions.csv'].map((name) => resolve('test/fixtures/quiz', name));
  const { importId } = await openImport(api, { paths });
  // The term is a written answer here, so that the grader meets single words too.
  const { assignmentId } = await api.classImports.store({ importId, choices: { kinds: { 3: { name: 'written' } } } });
  const flagged = new Set<string>();
  for (const { id: questionId } of (await api.assignments.get({ id: assignmentId! })).questions) {
    const { unreadable, suggestions } = await api.advice.forQuestion({ questionId });
    const sampled = (await api.advice.drawSample({ questionId })).map(({ answerId }) => answerId);
    expect(unreadable.filter((id) => id in suggestions || sampled.includes(id))).toEqual([]);
    const { answers } = await api.marks.sheet({ questionId });
    for (const { id, text } of answers) if (unreadable.includes(id)) flagged.add(text);
  }
  // Two English words that could be French are the price of catching a single German one.
  const doubted = ['fertilisation', 'meiosys'];
  expect([...flagged].filter((text) => !doubted.includes(text)).sort()).toEqual(FOREIGN_ANSWERS);
});

test('a class that is taught in German is flagged too, even where it repeats the reference', async () => {
  const { api, workspaceFolder } = startApi();
  const references = ['Metall leitet die Wärme schneller von der Hand weg als Holz.'];
  const [{ questions, answers }] = seedClass(workspaceFolder, {
    students: [{}, {}],
    assignments: [{ questions: [{ references, answers: [references[0], 'Holz leitet die Wärme'] }] }],
  }).assignments;
  const questionId = questions[0].id;
  const { unreadable, suggestions } = await api.advice.forQuestion({ questionId });
  expect(unreadable).toEqual(answers.map(({ id }) => id));
  expect(suggestions).toEqual({});
  expect(await api.advice.drawSample({ questionId })).toEqual([]);
});
