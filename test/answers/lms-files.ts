import { join } from 'node:path';
import { readSubmissions } from '../../src/answers/read-submissions';
import type { Submissions } from '../../src/answers/types';
import { csvText } from '../support/tables';
import { fileWith } from '../tracing/import/helpers';

export const readingCase = (name: string): string => join('test/fixtures/reading', name);

/** A CSV file of rows whose cells are divided by "|", so that no test needs to quote. */
export function exportOf(rows: string[], name = 'quiz.csv'): string {
  return fileWith(csvText(rows.map((row) => row.split('|'))), name);
}

/** `brief` has "name|question|answer" for each answer, with the status in place of a text that is not there. */
export async function readExport(...paths: string[]): Promise<Submissions & { brief: string[] }> {
  const found = await readSubmissions(paths);
  const brief = found.answers.map(({ student, question, text, status }) =>
    [
      found.students[student].name || found.students[student].email,
      found.questions[question].label,
      text || status,
    ].join('|'),
  );
  return { ...found, brief };
}

export const readRows = (...rows: string[]): ReturnType<typeof readExport> => readExport(exportOf(rows));

export const briefOf = async (...rows: string[]): Promise<string[]> => (await readRows(...rows)).brief;

export const pointsOf = ({ answers }: Submissions): (number | undefined)[] => answers.map(({ lmsPoints }) => lmsPoints);
