import { UnclearColumns } from '../../answers/columns/column-notes';
import { type FileKind, kindOfFiles } from '../../answers/file-kind';
import { describeFile, fileToMap, openFiles } from '../../answers/open-files';
import { submissionsIn } from '../../answers/read-submissions';
import type { FileDoubt, MappableTable, Sameness, SubmissionOptions, Submissions } from '../../answers/types';
import { Refusal } from '../../common/refusal';
import { storable } from '../../common/storable';

/** What the files hold, or why they were refused. */
export interface ParsedImport {
  /** Each file that could be opened, for the column mapper. */
  tables: MappableTable[];
  /** The one that most needs its columns chosen. */
  table: MappableTable | null;
  doubts: FileDoubt[];
  /** One of these two is null. */
  submissions: Submissions | null;
  refusal: string | null;
  asksForColumns: boolean;
}

interface ReadRequest {
  paths: string[];
  options: SubmissionOptions;
  sameness?: Sameness;
}

function replaceUnstorableText(holder: object): void {
  for (const [key, value] of Object.entries(holder)) {
    if (typeof value === 'string') Reflect.set(holder, key, storable(value));
    else if (value && typeof value === 'object') replaceUnstorableText(value);
  }
}

export const recognise = ({ paths }: { paths: string[] }): Promise<FileKind> => kindOfFiles(paths);

export async function read({ paths, options, sameness }: ReadRequest): Promise<ParsedImport> {
  let described: Pick<ParsedImport, 'tables' | 'table'> = { tables: [], table: null };
  try {
    const files = await openFiles(paths, options);
    const tables = await Promise.all(files.map(describeFile));
    described = { tables, table: tables[files.indexOf(fileToMap(files))] };
    const { doubts = [], ...submissions } = await submissionsIn(files, sameness);
    // The screen asks about each doubt, so its note would be a repeat.
    const asked = new Set(doubts.map(({ note }) => note));
    submissions.notes = submissions.notes.filter((note) => !asked.has(note));
    replaceUnstorableText(submissions);
    return { ...described, doubts, submissions, refusal: null, asksForColumns: false };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const asksForColumns = error instanceof UnclearColumns;
    return { ...described, doubts: [], submissions: null, refusal: error.message, asksForColumns };
  }
}
