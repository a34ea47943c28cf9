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
import type { Mark, MarkedAnswer } from '../../grading/types';
import { readStart } from '../../tables/bytes';
import { writeAnswers } from '../../workspace/answer-files';
import type { AnswerSetReport } from '../../workspace/grading-types';

const LARGEST_GRADEBOOK_MB = 50;

interface GradebookRequest {
  book: MarkBook;
  path: string;
  options: GradebookOptions;
}

export async function fillGradebook({
  book,
  path,
  options,
}: GradebookRequest): Promise<{ preview: GradebookPreview; file: ExportedFile }> {
  const name = basename(path).replace(/\.gz$/, '');
  const { bytes, whole } = await readStart(path, LARGEST_GRADEBOOK_MB * 1e6);
  if (!whole) throw new Refusal(`${name} is larger than ${LARGEST_GRADEBOOK_MB} MB. Export one section at a time.`);
  const csv = new EditableCsv(bytes, name);
  const preview = fillIn(csv, book, options);
  return { preview, file: { name: `${name.replace(/\.\w+$/, '')} marked.csv`, bytes: csv.bytes() } };
}

export const exportMarks = ({ book, choice }: { book: MarkBook; choice: FileChoice }): Promise<ExportedFile> =>
  exportFile(book, choice);

export async function storeOwnMarks({
  answers,
  folder,
}: {
  answers: MarkedAnswer[];
  folder: string;
}): Promise<AnswerSetReport> {
  await writeAnswers(folder, answers);
  const count = (wanted: Mark): number => answers.filter(({ mark }) => mark === wanted).length;
  const questions = new Set(answers.map(({ question }) => question.id)).size;
  const marks = { correct: count('correct'), partial: count('partial'), incorrect: count('incorrect') };
  return {
    counts: { answers: answers.length, questions, domains: 0, ...marks },
    notes: ['Accepted suggestions, blanks, and questions with no reference were left out.'],
  };
}
