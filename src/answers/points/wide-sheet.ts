// A sheet of points with a row for each student and a column for each question.
import { Refusal } from '../../common/refusal';
import { sum } from '../../statistics/summary';
import { cellAt, exactCells, type Row } from '../../tables/table';
import { amountIn } from '../cells';
import { areTimestamps, valuesIn } from '../columns/cell-shapes';
import { notesOnColumns } from '../columns/column-notes';
import { isNumbered, isQuestionLike } from '../columns/heading-words';
import { distinctLabels, isBookkeeping } from '../columns/other-columns';
import { findStudentColumns, identityIn, positionsIn } from '../columns/student-columns';
import type { WideColumns } from '../columns/wide-columns';
import { type HeadedTable, headingOf } from '../headed-table';
import { KEY_ROW } from '../layouts/wide';
import { notesOnRows } from '../notes';
import { namesSomeone } from '../students/identifiers';
import { readPointsCell } from './points-cell';
import { isOnlyPoints, isTotal, namesPoints, type PointsHeading, splitHeadings } from './points-headings';
import type { PointsSheet, SheetCell } from './sheet';
import { findSpecialRows, maximumIn, mayBeSpecial } from './special-rows';

type Column = PointsHeading & { position: number };

export interface WideSheetOptions {
  /** The teacher chose the questions' columns. */
  isChosen: boolean;
  /** The rows above the header. */
  above: Row[];
  maxima?: Record<string, number>;
}

const columnsOf = ({ header, headings = header.cells }: HeadedTable): Column[] =>
  splitHeadings(headings).map((heading, position) => ({ ...heading, position }));

function sheetCell(row: Row, position: number): SheetCell {
  const exact = cellAt(exactCells(row), position);
  return { line: row.line, text: cellAt(row.cells, position).trim(), value: readPointsCell(exact) };
}

function pointsAt(row: Row, { position }: Column): number | undefined {
  const { value } = sheetCell(row, position);
  return value.kind === 'points' ? value.points : undefined;
}

function holdsWords(rows: Row[], position: number): boolean {
  const filled = rows.map((row) => sheetCell(row, position).value.kind).filter((kind) => kind !== 'empty');
  return filled.filter((kind) => kind === 'unreadable').length > filled.length / 2;
}

/** A total under a heading that is not known, in any language. */
function isSumOfOthers(column: Column, all: Column[], rows: Row[]): boolean {
  const others = all.filter((other) => other !== column);
  const filled = rows.filter((row) => pointsAt(row, column));
  const addsUp = (row: Row): boolean =>
    Math.abs(sum(others.map((other) => pointsAt(row, other) ?? 0)) - (pointsAt(row, column) ?? 0)) < 0.01;
  const fitsMaxima = column.maximum === null || column.maximum === sum(others.map(({ maximum }) => maximum ?? 0));
  return fitsMaxima && !isNumbered(column.label) && others.length > 1 && filled.length > 1 && filled.every(addsUp);
}

/** The columns that would hold a question's points, and whether another adds them up. */
function findColumns(table: HeadedTable, wide: WideColumns): { columns: Column[]; hasTotal: boolean } {
  const { header } = table;
  const rows = table.rows.filter(({ cells }) => !mayBeSpecial(identityIn(cells, wide.students)));
  const taken = [...positionsIn(wide.students), ...positionsIn(findStudentColumns(header.cells))];
  const free = columnsOf(table).filter(
    ({ position }) => ![...taken, wide.section, wide.time, wide.attempt].includes(position),
  );
  const asked = free.filter(({ position, label, maximum }) => {
    if (isTotal(label) || isOnlyPoints(label)) return false;
    if (namesPoints(header.cells[position])) return !holdsWords(rows, position);
    if (maximum !== null) return true;
    const isFilled = valuesIn(rows, position).length > 0;
    return !isBookkeeping(label) && (isQuestionLike(label) || (isFilled && !holdsWords(rows, position)));
  });
  const totals = free.filter(({ label }) => isTotal(label) || isOnlyPoints(label));
  // A sheet for one question may call its column "Score" or "Total /10". "Grade" alone is a roster's.
  const alone = totals.find(
    ({ position, label, maximum }) => (maximum !== null || isOnlyPoints(label)) && !holdsWords(rows, position),
  );
  if (asked.length === 0) return { columns: alone ? [alone] : [], hasTotal: false };
  const columns = asked.filter((column) => !isSumOfOthers(column, asked, rows));
  return { columns, hasTotal: [...totals, ...asked].some((each) => isSumOfOthers(each, [...columns, each], rows)) };
}

export const pointsColumnsIn = (table: HeadedTable, wide: WideColumns): number[] =>
  findColumns(table, wide).columns.map(({ position }) => position);

function maximumOf({ position, label, maximum }: Column, row: Row | undefined, file: string): number | null {
  const inRow = row ? maximumIn(cellAt(exactCells(row), position)) : null;
  if (!row || inRow === null || maximum === null || inRow === maximum) return maximum ?? inRow;
  throw new Refusal(
    `"${label}" is out of ${maximum} in its heading, but out of ${inRow} on line ${row.line} of ${file}. Correct one of them.`,
  );
}

export function wideSheet(table: HeadedTable, wide: WideColumns, options: WideSheetOptions): PointsSheet {
  const { name, header } = table;
  const { students, section, time, attempt, unclear = [] } = wide;
  const all = columnsOf(table);
  const { columns, hasTotal } = options.isChosen
    ? { columns: wide.questions.map((position) => all[position]), hasTotal: false }
    : findColumns(table, wide);
  const positions = columns.map(({ position }) => position);
  const labelFor = distinctLabels();
  const labels = columns.map(({ label, position }) => labelFor(label || headingOf(table, position)));
  const typed = labels.map((label) => options.maxima?.[label]);

  const named = table.rows.map((row) => ({ ...row, identity: identityIn(row.cells, students) }));
  const hasMaxima = columns.every(({ maximum }, at) => (typed[at] ?? maximum) !== null);
  const { maxima, isDoubtful, summaries } = findSpecialRows(named, options.above, positions, hasMaxima);
  const keys = named.filter(({ identity }) => KEY_ROW.test(identity.name || identity.login));
  const others = named.filter((row) => row !== maxima && !summaries.includes(row) && !keys.includes(row));
  const unnamed = others.filter(({ identity }) => positionsIn(students).length > 0 && !namesSomeone(identity));

  const hasWrittenAnswers = wide.questions.some((at) => !positions.includes(at) && holdsWords(others, at));
  // Answers in a column of their own, with their points beside them, have one label twice.
  const hasBoth = columns.some(({ label }, at) => label !== labels[at] && namesPoints(header.cells[positions[at]]));
  const wasSubmitted = time !== undefined && areTimestamps(valuesIn(others, time));
  const isAllCalledPoints = positions.every((at) => namesPoints(header.cells[at]));
  let hint: PointsSheet['hint'] = hasTotal || isAllCalledPoints ? 'likely-points' : undefined;
  if (isDoubtful || wasSubmitted || hasWrittenAnswers) hint = 'either';
  if (keys.length > 0 || hasBoth || (hasWrittenAnswers && (isAllCalledPoints || !hasMaxima))) hint = 'answers';

  return {
    questions: columns.map((column, at) => ({
      label: labels[at],
      maximum: typed[at] ?? maximumOf(column, maxima, name),
      skills: [],
    })),
    rows: others
      .filter((row) => !unnamed.includes(row))
      .map((row) => ({
        line: row.line,
        identity: row.identity,
        section: cellAt(row.cells, section).trim(),
        time: cellAt(exactCells(row), time),
        number: amountIn(cellAt(row.cells, attempt)) ?? undefined,
        cells: new Map(positions.map((position, question) => [question, sheetCell(row, position)])),
      })),
    hint,
    unclear: unclear.filter((at) => !positions.includes(at) && !isTotal(all[at].label) && holdsWords(others, at)),
    notes: [
      ...notesOnColumns(table, { student: positionsIn(students), section, time, attempt }, positions),
      ...notesOnRows(name, maxima ? [maxima] : [], 'read as what each question is out of'),
      ...notesOnRows(name, summaries, 'left out, as a total or an average'),
      ...notesOnRows(name, keys, 'left out, as a key'),
      ...notesOnRows(name, unnamed, 'left out, for naming no student'),
    ],
  };
}
