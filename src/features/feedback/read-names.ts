// Reads from an LMS's own file what it needs each student's PDF to be called.
import { basename } from 'node:path';
import { EditableCsv } from '../../classroom/export/editable-csv';
import type { StudentResult } from '../../classroom/export/results';
import { canvasNames, type FileNames, handOutNames, moodleNames } from '../../classroom/feedback/file-names';
import type { DoubtfulRow, Naming } from '../../classroom/feedback/types';
import { Refusal } from '../../common/refusal';
import { readWithin } from '../../tables/bytes';
import { declaredSizes } from '../../tables/zip';

const LARGEST_WORKSHEET_BYTES = 20e6;
const LARGEST_SUBMISSIONS_BYTES = 1e9;

async function entriesOf(path: string): Promise<string[]> {
  const zip = await readWithin(path, LARGEST_SUBMISSIONS_BYTES);
  try {
    return [...declaredSizes(zip).keys()];
  } catch {
    throw new Refusal(`${basename(path)} is not a whole zip file. In Canvas, choose Download Submissions again.`);
  }
}

export async function readNames(
  naming: Naming,
  everyone: StudentResult[],
): Promise<{ names: FileNames; doubtful: DoubtfulRow[] }> {
  if (naming.kind === 'names') return { names: handOutNames(everyone), doubtful: [] };
  const { path } = naming;
  if (naming.kind === 'canvas')
    return { names: canvasNames(basename(path), await entriesOf(path), everyone), doubtful: [] };
  const worksheet = new EditableCsv(await readWithin(path, LARGEST_WORKSHEET_BYTES), basename(path));
  return moodleNames(worksheet, everyone, naming.matches);
}
