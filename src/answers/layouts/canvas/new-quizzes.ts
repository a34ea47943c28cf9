import { columnKey } from '../../../tables/header';
import { cellAt } from '../../../tables/table';
import { columnsMatching, isBlank, positionsOf, withoutHeadings } from '../../cells';
import { distinctLabels } from '../../columns/other-columns';
import { type AnswerFormat, type Attempt, newQuestion } from '../../format';
import { htmlText } from '../../html-text';
import type { StatedKind } from '../../types';
import { type ColumnShapes, headingsFrom, WHOLE_NUMBER } from '../column-shapes';
import { scoresIn } from '../lms-points';
import { setWithoutText, withAttachments, withNotAsked } from '../without-text';
import { canvasAttemptReader } from './students';

const OWN_HEADINGS =
  /^(?:section\w+|submitted|elapsedtime|attempt|(?:itemid|itemtype|earnedpoints|status)\d*|numberof(?:in)?correct|noresponse|pointspossible|overallscore)$/;
const STUDENT_HEADINGS = ['Name', 'ID', 'SISID', 'SectionIDs', 'SectionNames', 'SectionSISIDs'];
const COLUMNS_PER_QUESTION = 5;
const TOTALS = 5;
/** By ItemType. A blank to fill may hold any kind of answer. */
const STATED_KINDS = new Map<string, StatedKind>([
  ['choice', 'choice'],
  ['true-false', 'choice'],
  ['multi-answer', 'choices'],
  ['numeric', 'number'],
  ['essay', 'written'],
  ['file-upload', 'written'],
]);

/** A tool that saves the file again may number the repeated headings, as in "ItemID.1". */
const keyOf = (heading: string): string => columnKey(heading).replace(/\d+$/, '');

/** Five columns for each question: ItemID, ItemType, the answer under the question's text, EarnedPoints and Status. */
const answerColumns = (header: string[]): number[] =>
  positionsOf(header, (_, at) => keyOf(cellAt(header, at - 2)) === 'itemid' && keyOf(header[at - 1]) === 'itemtype');

function englishHeadings(columns: ColumnShapes): Map<number, string> | undefined {
  const time = columns.positions.find(
    (at) =>
      columns.holdsTimes(at) && columns.holds(at + 1, /^\d+:\d\d(?::\d\d)?$/) && columns.holds(at + 2, WHOLE_NUMBER),
  );
  if (time === undefined || columns.has('submitted', 'itemid') || !columns.holds(1, WHOLE_NUMBER)) return undefined;
  const first = time + 3;
  const keyAt = (position: number): string => keyOf(cellAt(columns.headings, position));
  const items = columns.positions.filter(
    (at) =>
      at >= first &&
      (at - first) % COLUMNS_PER_QUESTION === 0 &&
      at + COLUMNS_PER_QUESTION <= columns.headings.length &&
      [0, 1, 3].every((offset) => keyAt(at + offset) === keyAt(first + offset)),
  );
  // With a single question no headings repeat, so it is recognised by the five totals that follow it.
  const repeats = items.length > 1 || columns.headings.length === first + COLUMNS_PER_QUESTION + TOTALS;
  if (!repeats || !items.some((at) => columns.holds(at, WHOLE_NUMBER))) return undefined;
  return new Map([
    ...headingsFrom(0, STUDENT_HEADINGS.slice(0, time === STUDENT_HEADINGS.length ? time : 2)),
    ...headingsFrom(time, ['Submitted', 'ElapsedTime', 'Attempt']),
    ...items.flatMap((at) =>
      headingsFrom(at, ['ItemID', 'ItemType', columns.headings[at + 2], 'EarnedPoints', 'Status']),
    ),
  ]);
}

export const canvasNewQuizzes: AnswerFormat = {
  title: 'Canvas New Quizzes (student analysis)',
  traits: { isLmsQuiz: true },
  recognises: (header) => answerColumns(header).some((at) => keyOf(cellAt(header, at + 1)) === 'earnedpoints'),
  englishHeadings,
  ownColumns: (header) => [...columnsMatching(header, OWN_HEADINGS), ...answerColumns(header)],
  read({ header: { cells: header }, rows }) {
    const columns = answerColumns(header);
    const scoreColumns = columns.map((column) => column + 1);
    const attemptIn = canvasAttemptReader(withoutHeadings(header, columns), rows);
    const firstIn = (column: number): string | undefined =>
      rows.map(({ cells }) => cellAt(cells, column).trim()).find(Boolean);
    const ids = columns.map((column) => firstIn(column - 2));
    const labelFor = distinctLabels();
    const questions = columns.map((column, question) => {
      const text = htmlText(header[column]).trim();
      const statedKind = STATED_KINDS.get(firstIn(column - 1) ?? '');
      const label = labelFor(ids[question] ?? (text || `Question ${question + 1}`));
      return newQuestion(label, { text, ...(statedKind && { statedKind }) });
    });
    const attempts = rows.map((row) => {
      const attempt: Attempt = { ...attemptIn(row), answers: new Map(), lmsPoints: scoresIn(row.cells, scoreColumns) };
      for (const [question, column] of columns.entries()) {
        const id = cellAt(row.cells, column - 2).trim();
        const type = cellAt(row.cells, column - 1).trim();
        const answer = cellAt(row.cells, column).trim();
        // A question drawn from a bank has no id for those who did not get it.
        if (ids[question] && isBlank(id + answer)) continue;
        if (type === 'file-upload' && answer) setWithoutText(attempt, question, 'attachment');
        else attempt.answers.set(question, htmlText(answer));
      }
      return attempt;
    });
    return withNotAsked(withAttachments({ questions, attempts, notes: [] }));
  },
};
