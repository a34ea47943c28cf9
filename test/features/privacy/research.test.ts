import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { readMarkedAnswers } from '../../../src/answers/marked/read-marked-answers';
import { researchFiles } from '../../../src/classroom/privacy/research-files';
import type { ClassRecord } from '../../../src/classroom/types';
import { importLog } from '../../../src/tracing/import/import-log';
import { countLog } from '../../../src/tracing/log';
import { temporaryFolder } from '../../support/temporary-folder';
import { correct, recordOf, SCIENCE } from '../exports/mark-books';

const filesOf = (record: ClassRecord) =>
  Object.fromEntries(
    Object.entries(unzipSync(researchFiles({ record }))).map(([name, bytes]) => [name, strFromU8(bytes)]),
  );
const rowsOf = (csv: string) => Papa.parse<Record<string, string>>(csv, { header: true, skipEmptyLines: true }).data;

test('the readers of fine-tune and train take the files, which say nothing of who or when', async () => {
  const unreferenced = { questions: [{ answers: [correct('I am Søren, skjaer@example.edu'), 'b', 'c', 'd', 'e'] }] };
  const record = recordOf({ ...SCIENCE, assignments: [...SCIENCE.assignments, unreferenced] });
  const files = filesOf(record);
  const folder = temporaryFolder();
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);

  const { answers } = await readMarkedAnswers([join(folder, 'answers.csv')]);
  const speed = answers.filter(({ question }) => question.references[0].startsWith('12 m/s'));
  expect(answers).toHaveLength(6);
  expect(speed.map(({ text, mark }) => `${text}: ${mark}`).sort()).toEqual([
    '0012: incorrect',
    '=36/3 so 12 m/s: correct',
  ]);
  const { log } = await importLog([join(folder, 'log.csv')]);
  expect(countLog(log)).toMatchObject({ students: 4, interactions: 7, skills: 3, items: 2, correct: 3 });
  expect(rowsOf(files['answers.csv']).map(({ student }) => student)).toEqual(expect.arrayContaining(log.students));
  expect(files['answers-without-references.csv']).toContain('I am [name], [id]');

  const everything = Object.values(files)
    .join()
    .replace(/student-\w{12}/g, '');
  const secrets = record.students.flatMap(({ name, login, number }) => [...name.split(' '), login, number]);
  expect([...secrets, 'Year 9', 'Science check', '2026'].filter((secret) => everything.includes(secret))).toEqual([]);
});

test('pseudonyms and the order of the rows are new each time', () => {
  const places = Array.from({ length: 30 }, (_, place) => String(place));
  const record = recordOf({
    students: places.map((place) => ({ name: `Pupil ${place}` })),
    assignments: [{ questions: [{ references: ['r'], answers: places }] }],
  });
  const [first, second] = [1, 2].map(() => rowsOf(filesOf(record)['answers.csv']));
  expect(new Set([...first, ...second].map(({ student }) => student)).size).toBe(60);
  const orders = [places, ...[first, second].map((rows) => rows.map(({ answer }) => answer))];
  expect(new Set(orders.map(String)).size).toBe(3);
  expect(orders[1].toSorted()).toEqual(places.toSorted());
});
