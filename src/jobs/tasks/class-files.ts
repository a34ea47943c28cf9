import { type FileKind, kindOfFiles } from '../../answers/file-kind';
import { describeTable, readSubmissions } from '../../answers/read-submissions';
import type { MappableTable, SubmissionOptions, Submissions } from '../../answers/types';
import { type Sameness, uniteStudents } from '../../classroom/merge/unite-students';
import { displayNames } from '../../answers/students/roster';
import { Refusal } from '../../common/refusal';

interface NamedStudent {
  position: number;
  name: string;
}

/** A student of one file who may be a student of another. */
export interface FileDoubt extends NamedStudent {
  candidates: NamedStudent[];
  reason: string;
}

/** What the files hold, or why they were refused. `table` is for the column mapper. */
export type ClassReading = { table: MappableTable | null; doubts: FileDoubt[] } & (
  { submissions: Submissions; refusal: null } | { submissions: null; refusal: string }
);

export const recognise = ({ paths }: { paths: string[] }): Promise<FileKind> => kindOfFiles(paths);

function doubtsOf({ students, doubts = [] }: Submissions): FileDoubt[] {
  const names = displayNames(students);
  const named = (position: number): NamedStudent => ({ position, name: names[position] });
  return doubts.map(({ student, candidates, reason }) => ({
    ...named(student),
    candidates: candidates.map(named),
    reason,
  }));
}

export async function read({
  paths,
  options,
  sameness = {},
}: {
  paths: string[];
  options: SubmissionOptions;
  sameness?: Sameness;
}): Promise<ClassReading> {
  // Whatever stops this stops the reading too, which says why.
  const table = await describeTable(paths, options).catch(() => null);
  try {
    const found = await readSubmissions(paths, options);
    return { table, doubts: doubtsOf(found), submissions: uniteStudents(found, sameness), refusal: null };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { table, doubts: [], submissions: null, refusal: error.message };
  }
}
