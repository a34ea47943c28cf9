import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { read } from '../../src/jobs/tasks/class-files';
import { fileWith } from '../import/helpers';
import { readExport, readingCase } from './lms-files';

test.each([
  ['moodle-responses-it.csv', 'Completato'],
  ['moodle-polish.csv', 'Zakończono'],
  ['moodle-worksheet-nl.csv', 'Maximaal cijfer'],
  ['canvas-es.csv', '2.0'],
  ['d2l-attempt-details.csv', 'Q Text'],
])('%s without "%s" asks for its columns', async (name, heading) => {
  const rows = Papa.parse<string[]>(readFileSync(readingCase(name), 'utf8'), { skipEmptyLines: true }).data;
  const column = rows[0].indexOf(heading);
  const path = fileWith(Papa.unparse(rows.map((cells) => cells.toSpliced(column, 1))), name);
  await expect(readExport(path)).rejects.toThrow('Choose the columns');
  expect((await read({ paths: [path], options: {} })).table?.header).toHaveLength(rows[0].length - 1);
});
