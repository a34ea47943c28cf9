// A sheet of points with a row for each student and question.
import { areDistinct } from '../../common/group-by';
import { Refusal } from '../../common/refusal';
import { findColumn } from '../../tables/header';
import { cellAt, exactCells } from '../../tables/table';
import { amountIn, skillsIn, textKey } from '../cells';
import { valuesIn } from '../columns/cell-shapes';
import { missingColumn, notesOnColumns } from '../columns/column-notes';
import { guessLongColumns, type LongColumns } from '../columns/long-columns';
import { distinctLabels } from '../columns/other-columns';
import { columnsOfLayout, identityIn, positionsIn } from '../columns/student-columns';
import type { HeadedTable } from '../headed-table';
import { ONLY_A_LABEL } from '../questions/link-questions';
import type { TableLayout } from '../types';
import { readPointsCell } from './points-cell';
import { isOnlyPoints, splitHeading } from './points-headings';
import type { PointsSheet, SheetQuestion, SheetRow } from './sheet';

const MAXIMUM_NAMES = ['max', 'maximum', 'max score', 'max mark', 'possible', 'marks available', 'points available'];
/** What `convert` writes under "status" for a cell that has no points. */
const STATUS_CELLS: Record<string, string> = { absent: 'absent', 'not-asked': 'excused' };

export type LongPointsColumns = LongColumns & { question: number; earned: number; maximum?: number };

const maximumColumn = ({ header }: HeadedTable, { points }: LongColumns): number | undefined =>
  points ?? findColumn(header.cells, ...MAXIMUM_NAMES) ?? undefined;

/** Undefined unless the table has students, questions and points, and no answers. */
export function findLongColumns(table: HeadedTable): LongPointsColumns | undefined {
  const { header, rows } = table;
  const columns = guessLongColumns(table);
  const question =
    columns.questionId ?? columns.question ?? findColumn(header.cells, 'q', 'task', 'exercise') ?? undefined;
  const earned = header.cells.findIndex((heading) => isOnlyPoints(splitHeading(heading).label));
  const hasAnswers = columns.answer !== undefined && valuesIn(rows, columns.answer).length > 0;
  if (question === undefined || earned < 0 || hasAnswers || positionsIn(columns.students).length === 0)
    return undefined;
  // Under "Question", a table with a row for each student has answers, which all differ.
  const asked = valuesIn(rows, question);
  const students = rows.map(({ cells }) => JSON.stringify(identityIn(cells, columns.students)));
  const areLabels = asked.every((cell) => ONLY_A_LABEL.test(splitHeading(cell).label));
  if (areDistinct(students) && new Set(asked).size > 1 && !areLabels) return undefined;
  return { ...columns, question, earned, maximum: maximumColumn(table, columns) };
}

/** In the column mapper, the points are what the column of answers holds. */
export function columnsOfLongLayout(table: HeadedTable, layout: TableLayout & { shape: 'long' }): LongPointsColumns {
  const { answer: earned, questionId, question = questionId, section, time, attempt } = layout;
  if (question === undefined) throw missingColumn(table, 'question');
  const columns = guessLongColumns(table, {
    students: columnsOfLayout(layout),
    answer: earned,
    section,
    time,
    attempt,
  });
  return { ...columns, question, earned, maximum: maximumColumn(table, columns) };
}

export function longSheet(
  table: HeadedTable,
  columns: LongPointsColumns,
  typed: Record<string, number> = {},
): PointsSheet {
  const { name, header } = table;
  const { students, question, earned, maximum, section, time, attempt, skills, status } = columns;
  const inHeading = splitHeading(header.cells[earned]).maximum;
  const questions: SheetQuestion[] = [];
  const positions = new Map<string, number>();
  const labelFor = distinctLabels();

  const rows = table.rows.map((row): SheetRow => {
    const { line, cells } = row;
    const exact = (column?: number): string => cellAt(exactCells(row), column);
    const { label, maximum: inLabel } = splitHeading(cellAt(cells, question));
    if (!label) throw new Refusal(`Line ${line} of ${name} names no question. Fill it in, or remove the row.`);
    const position =
      positions.get(textKey(label)) ?? questions.push({ label: labelFor(label), maximum: null, skills: [] }) - 1;
    positions.set(textKey(label), position);

    const own = questions[position];
    const outOf = typed[own.label] ?? amountIn(exact(maximum)) ?? inLabel ?? inHeading;
    own.maximum ??= outOf;
    if (outOf !== null && outOf !== own.maximum) {
      throw new Refusal(
        `"${label}" is out of ${outOf} on line ${line} of ${name}, but out of ${own.maximum} above it. Correct one of them.`,
      );
    }
    own.skills = [...new Set([...own.skills, ...skillsIn(cellAt(cells, skills))])];
    const value = readPointsCell(exact(earned).trim() || (STATUS_CELLS[textKey(cellAt(cells, status))] ?? ''));
    return {
      line,
      identity: identityIn(cells, students),
      section: cellAt(cells, section).trim(),
      time: exact(time),
      number: amountIn(cellAt(cells, attempt)) ?? undefined,
      cells: new Map([[position, { line, text: cellAt(cells, earned).trim(), value }]]),
    };
  });
  const uses = { student: positionsIn(students), section, question, points: earned, maximum, time, attempt, skills };
  return { questions, rows, hint: 'points', unclear: [], notes: notesOnColumns(table, { ...uses, status }) };
}
