import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { type AnswerSheetOptions, readForGrading } from '../../src/answers/sheet/read-for-grading';
import { temporaryFolder } from '../support/temporary-folder';

function fileOf(lines: string[]) {
  const path = join(temporaryFolder(), 'points.csv');
  writeFileSync(path, lines.join('\n'));
  return path;
}

const read = (lines: string[], options?: AnswerSheetOptions) => readForGrading([fileOf(lines)], options);
const criteriaOf = async (...input: Parameters<typeof read>) =>
  (await read(...input)).rows.map(
    ({ question }) => `${question.isKeyPoint ? 'point' : 'whole'}: ${question.references}`,
  );

test('one answer is read for each of its key points, under a question id, with its marks', async () => {
  const { rows, notes } = await read(
    [
      'student,question id,Key point,answer,mark',
      'ana,Q1,Less dense,It expands,no',
      'ana,Q1,Expands,It expands,Correct',
      'ben,Q1,Expands,,',
    ],
    { questions: fileOf(['id,question,reference', 'Q1,Why does ice float?,It is less dense.']), latestOnly: true },
  );
  expect(
    rows.map(({ student, questionLabel, question, mark }) => [student, questionLabel, question.references, mark]),
  ).toEqual([
    ['ana', 'Q1', ['Less dense'], 'incorrect'],
    ['ana', 'Q1', ['Expands'], 'correct'],
    ['ben', 'Q1', ['Expands'], undefined],
  ]);
  expect(rows[0].question).toMatchObject({ text: 'Why does ice float?', isKeyPoint: true });
  expect(rows[2].question).toBe(rows[1].question);
  expect(notes.join()).not.toContain('another attempt');
});

test('a key point comes before a reference, unless the columns are chosen otherwise', async () => {
  const lines = ['question,reference,key_point,answer', 'Why?,Whole,Part,One', 'Why?,Whole,,Two'];
  expect(await criteriaOf(lines)).toEqual(['point: Part', 'whole: Whole']);
  expect(await criteriaOf(lines, { columns: { keyPoint: null } })).toEqual(['whole: Whole', 'whole: Whole']);
  expect(await criteriaOf(lines, { columns: { reference: 'key_point' } })).toEqual(['whole: Part', 'whole: Part']);
  expect(await criteriaOf(['criterion,answer', 'Part,One'], { columns: { keyPoint: 'criterion' } })).toEqual([
    'point: Part',
  ]);
  expect(await criteriaOf(['name,key_point,answer', 'Ana,Part,One', 'Ben,,Two'])).toEqual([
    'point: Part',
    'point: Part',
  ]);
});

test('a row whose key point or mark is unclear is refused by its line', async () => {
  const header = 'question,key_point,answer,mark';
  await expect(read([header, 'Why?,A,One,', 'Why?,B,One,', 'Why?,,Two,'])).rejects.toThrow('no key point on line 4');
  await expect(read([header, 'Why?,A,One,partial'])).rejects.toThrow(/"partial" on line 2.*correct or incorrect/);
});
