import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import type { Mark } from '../../src/grading/types';
import { spawnBuiltWorker, startApi } from '../support/api';
import { runCommand } from '../support/command';
import { seedClass } from '../support/seed-class';
import { temporaryFolder } from '../support/temporary-folder';

const question = 'How did you get the salt out of the water?';
const reference = 'The water evaporated and left the salt behind.';
const answers: { text: string; mark?: Mark }[] = [
  { text: 'We dried it in the sunshine', mark: 'correct' },
  { text: 'I think we dried it in sunshine!' },
  { text: 'we dried it in the sunshnie' },
  { text: 'We did not dry it in the sunshine' },
  { text: 'A heater of 5 mW', mark: 'partial' },
  { text: 'A heater of 5 MW' },
  { text: 'With a magnet', mark: 'incorrect' },
  { text: 'The water evaporated' },
  { text: `${reference} `.repeat(40).trim() },
];

test('the review screen, "Try it" and grade make the same of the same answers and marks', async () => {
  const workspaceFolder = temporaryFolder();
  const record = seedClass(workspaceFolder, {
    students: answers.map((_, index) => ({ name: `Student ${index}` })),
    assignments: [{ questions: [{ text: question, references: [reference], answers }] }],
  });
  const [assignment] = record.assignments;
  const { api } = startApi({ workspaceFolder, spawn: spawnBuiltWorker });
  await api.graders.choose({ id: 'word-overlap' });
  const advice = await api.advice.forQuestion({ questionId: assignment.questions[0].id });
  const inReview = assignment.answers.map(
    ({ id }, index) => advice.suggestions[id] ?? { mark: answers[index].mark, confidence: 1 },
  );
  const { suggestions: tried } = await api.graders.suggest({ question, references: [reference], answers });

  const path = join(temporaryFolder(), 'answers.csv');
  writeFileSync(path, Papa.unparse(answers.map(({ text, mark }) => ({ question, reference, answer: text, mark }))));
  const { stdout } = await runCommand(['grade', path, '--grader', 'word-overlap']);
  const graded = Papa.parse(stdout, { header: true, skipEmptyLines: true, dynamicTyping: true }).data;

  expect(tried).toMatchObject(inReview);
  expect(graded).toMatchObject(
    inReview.map(({ mark, confidence }) => ({ suggestion: mark, confidence: Number(confidence.toFixed(4)) })),
  );
  // Small words and a slip of spelling leave an answer identical to a marked one. A negation and a unit's case do not.
  const follows = (index: number, marked: number) =>
    tried[index].mark === tried[marked].mark && tried[index].confidence > 8 / 9;
  expect([follows(1, 0), follows(2, 0), follows(3, 0), follows(5, 4)]).toEqual([true, true, false, false]);
});
