import { Refusal } from '../common/refusal';
import { hasRowPerAnswer } from './marked/answer-table';
import { readAnswerSheet } from './marked/read-answer-sheet';
import type { AnswerSheet, GradingSheetOptions } from './marked/types';
import { sheetOfSubmissions } from './answer-rows';
import { long } from './layouts/long';
import { questionList } from './layouts/question-list';
import { layoutWithNames } from './columns/named-layout';
import { openFiles } from './open-files';
import { readSubmissions } from './read-submissions';

/** One table with a row for each answer is read row by row, with its marks. Anything else is read as a class's work. */
export async function readForGrading(paths: string[], options: GradingSheetOptions = {}): Promise<AnswerSheet> {
  const { columns = {}, encoding, sheet, questions } = options;
  if (paths.length === 1) {
    if (Object.keys(columns).some((role) => role !== 'student')) return readAnswerSheet(paths[0], options);
    const [{ format, headings }] = await openFiles(paths, { encoding, sheet });
    if ((format === long && hasRowPerAnswer(headings)) || format === questionList)
      return readAnswerSheet(paths[0], options);
  }
  if ((columns.mark ?? columns.questionId) !== undefined) {
    throw new Refusal('A column of marks or of question ids can be chosen only when one file is graded.');
  }
  const names = Object.fromEntries(
    Object.entries(columns).map(([role, name]) => [role, typeof name === 'number' ? `${name + 1}` : (name ?? '')]),
  );
  const layout = await layoutWithNames(paths, { encoding, sheet }, names);
  return sheetOfSubmissions(await readSubmissions(paths, { encoding, sheet, questions, layout }));
}
