import { Refusal } from '../../common/refusal';
import { type AnswerSheet, sheetOfSubmissions } from './answer-rows';
import { long } from '../layouts/long';
import { questionList } from '../layouts/question-list';
import { openTable } from '../open-table';
import { type AnswerSheetOptions, readAnswerSheet } from './read-answer-sheet';
import { readSubmissions } from '../read-submissions';

/** One table with a row for each answer is read row by row, with its marks. Anything else is read as a class's work. */
export async function readForGrading(paths: string[], options: AnswerSheetOptions = {}): Promise<AnswerSheet> {
  const { columns = {} } = options;
  if (paths.length === 1 && columns.answers === undefined) {
    if (Object.keys(columns).some((role) => role !== 'student')) return readAnswerSheet(paths[0], options);
    const { format } = await openTable(paths[0], options);
    if (format === long || format === questionList) return readAnswerSheet(paths[0], options);
  }
  if ((columns.mark ?? undefined) !== undefined) {
    throw new Refusal('A column of marks can be chosen only when one table with a row for each answer is graded.');
  }
  return sheetOfSubmissions(await readSubmissions(paths, options));
}
