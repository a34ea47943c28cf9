import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { readAnswers } from '../../../src/features/answer-sets/answer-files';
import { answerSetsIn } from '../../../src/features/answer-sets/store';
import { spawnBuiltWorker, startApi } from '../../support/api';
import { seedClass } from '../../support/seed-class';
import { correct, SCIENCE } from './mark-books';

const GRADEBOOK = resolve('test/fixtures/answers/canvas-gradebook.csv');

test('an accepted suggestion completes a total, and the original file is not touched', async () => {
  const { api, workspaceFolder } = startApi({ spawn: spawnBuiltWorker });
  const [{ id: assignmentId, answers }] = seedClass(workspaceFolder, SCIENCE).assignments;
  const open = answers.find(({ status, given }) => status === 'answered' && !given)!;
  const original = readFileSync(GRADEBOOK);
  const exported = async () => (await api.exports.gradebook({ assignmentId, path: GRADEBOOK })).file!.text();

  expect(await api.exports.summary({ assignmentId })).toMatchObject({
    standings: { marked: 3, unmarked: 1, 'partly-absent': 0, absent: 1 },
    foundInMoodle: { email: 3 },
    withoutTotal: [
      { name: 'Šárka Novotná', standing: 'unmarked' },
      { name: 'Thảo Nguyễn', standing: 'absent' },
    ],
  });
  await api.marks.accept({ marks: [{ answerId: open.id, mark: 'partial' }] });
  expect(await exported()).toContain('snovotna,Science 9B,6.50,3.50,');
  expect(readFileSync(GRADEBOOK)).toEqual(original);
  await expect(api.exports.gradebook({ assignmentId, path: resolve('nowhere.csv') })).rejects.toThrow(
    'There is no file',
  );
});

test("a class's own marks become a set of marked answers, without the accepted ones", async () => {
  const { api, services, workspaceFolder } = startApi({ spawn: spawnBuiltWorker });
  const { id: classId, students } = seedClass(workspaceFolder, SCIENCE);
  const { id, counts, origin } = await api.classCopies.asAnswerSet({ classId });
  expect(origin).toEqual({ classId, studentIds: students.slice(0, 4).map(({ id }) => id) });
  expect(counts).toEqual({ answers: 5, questions: 2, domains: 0, correct: 3, partial: 2, incorrect: 0 });
  const stored = await readAnswers([answerSetsIn(services.workspace).folderOf(id)]);
  expect(stored.at(-1)).toMatchObject({
    text: '=36/3 so 12 m/s',
    question: { references: [expect.stringContaining('12 m/s')] },
  });

  const unreferenced = seedClass(workspaceFolder, {
    students: [{}],
    assignments: [{ questions: [{ answers: [correct('a')] }] }],
  });
  await expect(api.classCopies.asAnswerSet({ classId: unreferenced.id })).rejects.toThrow('no marks of your own');
  expect(await api.answerSets.list()).toHaveLength(1);
});
