// What Google's and Microsoft's forms share. A quiz gives each question's points and feedback in columns whose
// headings repeat the question. They are found by those headings, since a teacher may have moved or removed columns.
import { groupBy } from '../../../common/group-by';
import { cellAt } from '../../../tables/table';
import { positionsOf } from '../../cells';
import { valuesIn } from '../../columns/cell-shapes';
import { UnclearColumns } from '../../columns/column-notes';
import { isQuestionLike } from '../../columns/heading-words';
import { positionsIn } from '../../columns/student-columns';
import type { WideColumns } from '../../columns/wide-columns';
import type { FileContents } from '../../format';
import { type HeadedTable, headingOf } from '../../headed-table';
import { scoresIn } from '../lms-points';
import { readWide } from '../wide';
import { withAttachments } from '../without-text';

/** A workbook truncates long headings, and a prefix such as "Points - " moves the cut. */
const LENGTH_COMPARED = 200;

const keyOf = (heading: string): string => heading.trim().slice(0, LENGTH_COMPARED);

/**
 * For each question's column, the columns whose headings repeat it. `affix` matches what those headings add.
 * Questions with the same heading are paired with their repeats in order.
 */
export function columnsRepeating(headings: string[], affix: RegExp): Map<number, number[]> {
  const questions = groupBy(headings.keys(), (at) => keyOf(headings[at]));
  const affixed = positionsOf(headings, (heading) => affix.test(heading));
  const repeats = new Map<number, number[]>();
  for (const [heading, alike] of groupBy(affixed, (at) => headings[at].trim())) {
    const key = keyOf(heading.replace(affix, ''));
    const owners = (key && questions.get(key)) || [];
    for (const [turn, question] of owners.slice(0, alike.length).entries()) {
      repeats.set(question, [...(repeats.get(question) ?? []), alike[turn]]);
    }
  }
  return repeats;
}

/** For each question's column, the column of its points. `points` and `pointsOrFeedback` match the English affixes. */
export function scoreColumns(table: HeadedTable, points: RegExp, pointsOrFeedback: RegExp): Map<number, number> {
  const header = table.header.cells.map((heading) => heading.trim());
  const isQuestion = (at: number): boolean => !pointsOrFeedback.test(header[at]);
  const headings = header.map((heading, at) => (isQuestion(at) ? headingOf(table, at) : heading));
  const scores = new Map([...columnsRepeating(headings, points)].map(([question, [score]]) => [question, score]));
  // A question whose heading was reworded still has its points just after it.
  const claimed = new Set(scores.values());
  for (const score of positionsOf(header, (heading, at) => points.test(heading) && !claimed.has(at))) {
    const question = [score - 1, score - 2].find((at) => at >= 0 && isQuestion(at));
    if (question !== undefined && !scores.has(question)) scores.set(question, score);
  }
  return scores;
}

/** A quiz scores every question, so in a translated quiz an unscored column is unclear: it may be the form's own. */
export function withoutUnscored(table: HeadedTable, columns: WideColumns, scores: Map<number, number>): WideColumns {
  const isTranslated = [...scores.values()].some(
    (at) => headingOf(table, at) !== cellAt(table.header.cells, at).trim(),
  );
  if (!isTranslated) return columns;
  const isFilled = (at: number): boolean => valuesIn(table.rows, at).length > 0;
  const isAsked = (at: number): boolean => scores.has(at) || (isFilled(at) && isQuestionLike(headingOf(table, at)));
  const doubtful = columns.questions.filter((at) => !isAsked(at) && isFilled(at));
  return {
    ...columns,
    questions: columns.questions.filter(isAsked),
    unclear: [...(columns.unclear ?? []), ...doubtful],
  };
}

export function checkHasStudent({ name }: HeadedTable, { students }: WideColumns, maker: string): void {
  if (positionsIn(students).length > 0) return;
  throw new UnclearColumns(`No column of the ${maker} form ${name} was recognised as the student. Choose the columns.`);
}

/** `scores` is from `scoreColumns`, and `points` gives the maximum points by column. */
export function readForm(
  table: HeadedTable,
  columns: WideColumns,
  scores: Map<number, number>,
  points?: (number | null)[],
): FileContents {
  const contents = readWide(table, columns, points);
  const byQuestion = columns.questions.map((column) => scores.get(column) ?? null);
  const cellsOn = new Map(table.rows.map(({ line, cells }) => [line, cells]));
  for (const attempt of contents.attempts) attempt.lmsPoints = scoresIn(cellsOn.get(attempt.line) ?? [], byQuestion);
  return withAttachments(contents);
}
