import { UnclearColumns } from '../../answers/columns/column-notes';
import { type FileKind, kindOfFiles } from '../../answers/file-kind';
import { describeFile, fileToMap, openFiles } from '../../answers/open-files';
import { submissionsIn } from '../../answers/read-submissions';
import type { FileDoubt, MappableTable, Sameness, SubmissionOptions, Submissions } from '../../answers/types';
import { Refusal } from '../../common/refusal';

/** What the files hold, or why they were refused. */
export type ClassReading = {
  /** Each file that could be opened, for the column mapper. */
  tables: MappableTable[];
  /** The one that most needs its columns chosen. */
  table: MappableTable | null;
  doubts: FileDoubt[];
} & ({ submissions: Submissions; refusal: null } | { submissions: null; refusal: string; asksForColumns: boolean });

export const recognise = ({ paths }: { paths: string[] }): Promise<FileKind> => kindOfFiles(paths);

export async function read({
  paths,
  options,
  sameness,
}: {
  paths: string[];
  options: SubmissionOptions;
  sameness?: Sameness;
}): Promise<ClassReading> {
  let described: Pick<ClassReading, 'tables' | 'table'> = { tables: [], table: null };
  try {
    const files = await openFiles(paths, options);
    const tables = await Promise.all(files.map(describeFile));
    described = { tables, table: tables[files.indexOf(fileToMap(files))] };
    const { doubts = [], ...submissions } = await submissionsIn(files, sameness);
    // The screen asks what a command can only mention.
    const asked = new Set(doubts.map(({ note }) => note));
    const notes = submissions.notes.filter((note) => !asked.has(note));
    return { ...described, doubts, submissions: { ...submissions, notes }, refusal: null };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const asksForColumns = error instanceof UnclearColumns;
    return { ...described, doubts: [], submissions: null, refusal: error.message, asksForColumns };
  }
}
