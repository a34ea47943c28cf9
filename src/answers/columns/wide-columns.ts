/** Which columns of a table with a row for each student are its student and its questions. */
import { cellAt, type Row } from '../../tables/table';
import { positionsOf } from '../cells';
import { type HeadedTable, headingOf } from '../headed-table';
import { localPart } from '../students/identifiers';
import { nameKey, nameWords } from '../students/names';
import { withoutAccountName } from './account-name';
import {
  areAddresses,
  areMoments,
  areNumbers,
  areScores,
  couldBeNames,
  lookLikeNames,
  shareDistinct,
  valuesIn,
} from './cell-shapes';
import { isNumbered, isWorded, mentionsName } from './heading-words';
import { type Column, doubtfulLabels, mayBeFullName, mayBeHalfAName } from './doubtful-columns';
import { withoutQuestions } from './false-identifiers';
import { findAttemptColumn, findSectionColumn, findTimeColumn, isBookkeeping } from './other-columns';
import { findStudentColumns, hasName, positionsIn, settleStudentColumns, type StudentColumns } from './student-columns';

export interface WideColumns {
  students: StudentColumns;
  questions: number[];
  section?: number;
  time?: number;
  attempt?: number;
  /** Columns that may or may not be questions. The table is not read while it has any. */
  unclear?: number[];
}

/** What a form's layout knows: its own columns, and those that it scores. Whatever else it has, the teacher asked. */
interface FormColumns {
  ignored?: number[];
  questions?: number[];
}

/** "Grade/10,00", in any language. */
const OUT_OF = /^\D+\/ ?\d+(?:[.,]\d+)?$/;

/** `chosen` holds the student's columns if the user has named them. */
export function guessWideColumns(table: HeadedTable, form?: FormColumns, chosen?: StudentColumns): WideColumns {
  const { header, rows } = table;
  const { ignored = [], questions: certain = [] } = form ?? {};
  const taken = new Set([...ignored, ...certain, ...positionsIn(chosen ?? {})]);
  const open = header.cells.map((heading, position) => (taken.has(position) ? '' : heading));
  const found = findStudentColumns(open);
  const { students, asked } = withoutQuestions(table, withoutAccountName(table, settleStudentColumns(found, rows)));
  const attempt = findAttemptColumn(open) ?? undefined;
  const section = findSectionColumn(open);

  const identifying = positionsIn(found);
  const isUnknown = (heading: string, position: number): boolean =>
    asked.includes(position) || !(identifying.includes(position) || isBookkeeping(heading));
  let unknown = positionsOf(open, isUnknown).map((position): Column => ({
    position,
    heading: headingOf(table, position),
    values: valuesIn(rows, position),
  }));
  const take = (columns: Column[]): number[] => {
    unknown = unknown.filter((column) => !columns.includes(column));
    return columns.map(({ position }) => position);
  };

  if (!chosen && !students.email) {
    const addresses = unknown.filter(({ values }) => areAddresses(values) && shareDistinct(values) > 0.5);
    if (addresses.length > 0) students.email = take(addresses.slice(0, 1));
  }
  if (!chosen && !hasName(students)) {
    const names = unknown.filter((column) => isName(column, students.email?.[0], rows));
    if (names.length === 1) students.name = take(names);
  }
  const systems = unknown.filter(isWrittenBySystem);
  const moments = systems.filter(({ values }) => areMoments(values));
  const time = findTimeColumn(open) ?? (moments.length === 1 ? moments[0].position : undefined);
  take(systems);

  const named = chosen ?? students;
  const possibleNames = chosen || hasName(students) ? [] : unknown.filter(mayBeFullName);
  const doubtful = form
    ? unknown.filter((column) => !hasName(named) && mayBeHalfAName(column))
    : doubtfulLabels(table, unknown, systems, named, chosen !== undefined);
  const unclear = [...new Set([...possibleNames, ...doubtful].map(({ position }) => position))].sort((a, b) => a - b);
  const questions = [...certain, ...unknown.map(({ position }) => position)].filter((at) => !unclear.includes(at));
  return { students: named, questions: questions.sort((a, b) => a - b), section, time, attempt, unclear };
}

/** The heading says so and the cells allow it, or the cells are in the students' e-mail addresses. */
function isName({ position, heading, values }: Column, email: number | undefined, rows: Row[]): boolean {
  if (!couldBeNames(values)) return false;
  if (mentionsName(heading)) return /\byour\b/i.test(heading) || lookLikeNames(values, 2);
  if (email === undefined || !lookLikeNames(values, 2)) return false;
  const matching = rows.filter(({ cells }) => {
    const mailbox = nameKey(localPart(cellAt(cells, email)));
    return nameWords(cellAt(cells, position)).some((word) => word.length > 2 && mailbox.includes(word));
  });
  return matching.length > values.length / 2;
}

/** A time, a grade or an address, under a heading that asks nothing. */
function isWrittenBySystem({ heading, values }: Column): boolean {
  if (OUT_OF.test(heading) && !isWorded(heading)) {
    // Before anything is marked, only the decimals in the heading show it.
    return values.length > 0 ? areNumbers(values) : /[.,]\d+$/.test(heading);
  }
  if (isNumbered(heading) || /[?？]/.test(heading)) return false;
  return areMoments(values) || (!isWorded(heading) && (areScores(values) || areAddresses(values)));
}
