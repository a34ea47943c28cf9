import type { AnswerFormat } from '../../classroom/formats/format';
import { long } from '../../classroom/formats/layouts/long';
import { questionList } from '../../classroom/formats/layouts/question-list';
import { wide } from '../../classroom/formats/layouts/wide';
import { formatOf } from '../../classroom/formats/open-files';
import { describeTable, readSubmissions } from '../../classroom/formats/read-submissions';
import type { MappableTable, SubmissionOptions, Submissions } from '../../classroom/formats/types';
import { Refusal } from '../../common/refusal';
import { likelyHeader } from '../../tables/header';
import { openTables } from '../../tables/open-tables';
import { describeTable as describeLog } from '../../tracing/import/import-log';

/** What the files hold, or why they were refused. `table` is for the column mapper. */
export type ClassReading = { table: MappableTable | null } & (
  { submissions: Submissions; refusal: null } | { submissions: null; refusal: string }
);

/** Reads only the head, since the file may be a log of gigabytes. One that cannot be opened is refused by its importer. */
async function formatsIn(path: string): Promise<AnswerFormat[]> {
  const tables = await openTables(path).catch(() => []);
  return tables.flatMap(({ head }) => (head.length > 0 && formatOf(head[likelyHeader(head)].cells)) || []);
}

export async function recognise({ paths }: { paths: string[] }): Promise<'export' | 'table' | null> {
  const formats = (await Promise.all(paths.map(formatsIn))).flat();
  if (formats.some((format) => ![long, wide, questionList].includes(format))) return 'export';
  if (!formats.includes(long)) return null;
  const asLog = await describeLog(paths).catch(() => null);
  return asLog && typeof asLog.columns.correct !== 'number' ? 'table' : null;
}

export async function read({ paths, options }: { paths: string[]; options: SubmissionOptions }): Promise<ClassReading> {
  // Whatever stops this stops the reading too, which says why.
  const table = await describeTable(paths, options).catch(() => null);
  try {
    return { table, submissions: await readSubmissions(paths, options), refusal: null };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { table, submissions: null, refusal: error.message };
  }
}
