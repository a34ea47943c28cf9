import { basename } from 'node:path';
import { EditableCsv } from '../../classroom/export/editable-csv';
import { exportFile } from '../../classroom/export/export-file';
import { fillIn } from '../../classroom/export/fill-in';
import type {
  ExportedFile,
  FileChoice,
  GradebookOptions,
  GradebookPreview,
  MarkBook,
} from '../../classroom/export/types';
import { Refusal } from '../../common/refusal';
import { readStart } from '../../tables/bytes';

const LARGEST_GRADEBOOK_MB = 20;

export async function fillGradebook(request: {
  book: MarkBook;
  path: string;
  options: GradebookOptions;
}): Promise<{ preview: GradebookPreview; file: ExportedFile | null }> {
  const { book, path, options } = request;
  const name = basename(path).replace(/\.gz$/, '');
  const { bytes, whole } = await readStart(path, LARGEST_GRADEBOOK_MB * 1e6);
  if (!whole) throw new Refusal(`${name} is larger than ${LARGEST_GRADEBOOK_MB} MB. Export one section at a time.`);
  const csv = new EditableCsv(bytes, name);
  const preview = fillIn(csv, book, options);
  if (preview.waitsFor) return { preview, file: null };
  return { preview, file: { name: `${name.replace(/\.\w+$/, '')} marked.csv`, bytes: csv.bytes() } };
}

export const exportMarks = ({ book, choice }: { book: MarkBook; choice: FileChoice }): Promise<ExportedFile> =>
  exportFile(book, choice);
