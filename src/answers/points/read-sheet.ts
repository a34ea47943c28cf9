// Turns a sheet of points into work that was done on paper, with its points.
import { groupBy } from '../../common/group-by';
import { Refusal } from '../../common/refusal';
import { unclearColumns } from '../columns/column-notes';
import { type Attempt, type FileContents, newQuestion } from '../format';
import type { HeadedTable } from '../headed-table';
import { notesOnRows } from '../notes';
import { ONLY_A_LABEL } from '../questions/link-questions';
import { faultIn, type PointsCell } from './points-cell';
import { isOnlyPoints, isTotal } from './points-headings';
import { amountsIn, cellsOf, type PointsSheet, type SheetRow, sharedOutOf } from './sheet';

const has = ({ cells }: SheetRow, kind: PointsCell['kind']): boolean =>
  [...cells.values()].some(({ value }) => value.kind === kind);

/** An empty cell is work that waits for its points, unless the student has none at all and so was absent. */
function attemptOf({ cells, ...row }: SheetRow, hasPoints: boolean): Attempt {
  const withoutText: Attempt['withoutText'] = new Map();
  const lmsPoints = new Map<number, number>();
  for (const [question, { value }] of cells) {
    if (value.kind === 'points') lmsPoints.set(question, value.points);
    if (value.kind === 'excused') withoutText.set(question, 'not-asked');
    else if (value.kind !== 'absent' && hasPoints) withoutText.set(question, 'paper');
  }
  return { ...row, answers: new Map(), withoutText, lmsPoints };
}

/** A maximum that the sheet does not give stays null: a table of questions or the assignment may know it. */
export function readSheet(sheet: PointsSheet, table: HeadedTable): FileContents {
  const { name } = table;
  if (sheet.unclear.length > 0) throw unclearColumns(table, sheet.unclear);
  if (sheet.questions.length === 0) throw new Refusal(`No column of ${name} holds points. Choose the columns.`);
  const questions = sheet.questions.map(({ label, maximum, skills }, question) => {
    const cells = cellsOf(sheet, question);
    const outOf = sharedOutOf(cells);
    const points = maximum ?? outOf;
    // Where no maximum is known, the cells must at least agree on one.
    const limit = points ?? amountsIn(cells).find((amount) => amount.outOf)?.outOf ?? null;
    for (const { line, text, value } of cells) {
      const fault = faultIn(value, limit, outOf !== null);
      if (fault)
        throw new Refusal(`"${text}" for "${label}" on line ${line} of ${name} ${fault}. Correct it in the file.`);
    }
    const isName = ONLY_A_LABEL.test(label) || isOnlyPoints(label) || isTotal(label);
    return newQuestion(label, { text: isName ? '' : label, points, skills });
  });

  const byStudent = [...groupBy(sheet.rows, ({ identity }) => JSON.stringify(identity)).values()];
  // With a row for each question, a student's rows are judged together.
  const units = byStudent.flatMap((rows) =>
    rows[0].cells.size < questions.length ? [rows] : rows.map((row) => [row]),
  );
  const marked = new Set(units.filter((rows) => rows.some((row) => has(row, 'points'))).flat());
  const absent = sheet.rows.filter((row) => !marked.has(row) && !has(row, 'excused'));
  const unfinished = sheet.rows.filter((row) => marked.has(row) && has(row, 'empty'));
  const excused = sheet.rows.filter((row) => has(row, 'excused'));
  return {
    questions,
    attempts: sheet.rows.map((row) => attemptOf(row, marked.has(row))),
    notes: [
      ...sheet.notes,
      ...notesOnRows(name, absent, 'no points, so counted as absent'),
      ...notesOnRows(name, unfinished, 'an empty cell or a dash is not a 0, so it waits for its points'),
      ...notesOnRows(
        name,
        excused,
        'excused from the questions that say so, or from the assignment if there is no other work',
      ),
    ],
  };
}
