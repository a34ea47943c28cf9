// Guesses which columns are the student's and which are questions, in a table with a row for each student.
import { cellAt, type Row } from '../../tables/table';
import { positionsOf, withoutHeadings } from '../cells';
import { type HeadedTable, headingOf } from '../headed-table';
import { localPart } from '../students/identifiers';
import { nameKey, nameWords } from '../students/names';
import { withoutAccountName } from './account-name';
import {
  areEmailAddresses,
  areNumbers,
  areScores,
  areTimestamps,
  couldBeNames,
  distinctFraction,
  lookLikeNames,
  valuesIn,
} from './cell-shapes';
import { type Column, mayBeFullName, mayBeHalfAName, unclearShortColumns } from './doubtful-columns';
import { splitOffQuestions } from './false-identifiers';
import { isNumbered, isSentence, mentionsName } from './heading-words';
import { findAttemptColumn, findSectionColumn, findTimeColumn, isBookkeeping } from './other-columns';
import {
  findStudentColumns,
  hasName,
  positionsIn,
  resolveStudentColumns,
  type StudentColumns,
} from './student-columns';

export interface WideColumns {
  students: StudentColumns;
  questions: number[];
  section?: number;
  time?: number;
  attempt?: number;
  /** Columns that may or may not be questions. The table is not read while it has any. */
  unclear?: number[];
}

/** What a form's layout knows in advance: the form's own columns, and the questions that it scores. */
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
  const free = withoutHeadings(header.cells, [...ignored, ...certain, ...positionsIn(chosen ?? {})]);
  const found = findStudentColumns(free);
  const resolved = withoutAccountName(table, resolveStudentColumns(found, rows));
  const { students, questions: falseIdentifiers } = splitOffQuestions(table, resolved);
  const attempt = findAttemptColumn(free);
  const section = findSectionColumn(free);

  const identifying = positionsIn(found);
  const isUnknown = (heading: string, position: number): boolean =>
    falseIdentifiers.includes(position) || !(identifying.includes(position) || isBookkeeping(heading));
  let unknown = positionsOf(free, isUnknown).map((position): Column => ({
    position,
    heading: headingOf(table, position),
    values: valuesIn(rows, position),
  }));
  const claim = (columns: Column[]): number[] => {
    unknown = unknown.filter((column) => !columns.includes(column));
    return columns.map(({ position }) => position);
  };

  if (!chosen && !students.email) {
    const addresses = unknown.filter(({ values }) => areEmailAddresses(values) && distinctFraction(values) > 0.5);
    if (addresses.length > 0) students.email = claim(addresses.slice(0, 1));
  }
  if (!chosen && !hasName(students)) {
    const names = unknown.filter((column) => isName(column, students.email?.[0], rows));
    if (names.length === 1) students.name = claim(names);
  }
  const systemColumns = unknown.filter(isWrittenBySystem);
  const timeColumns = systemColumns.filter(({ values }) => areTimestamps(values));
  const time = findTimeColumn(free) ?? (timeColumns.length === 1 ? timeColumns[0].position : undefined);
  claim(systemColumns);

  const named = chosen ?? students;
  const possibleNames = chosen || hasName(students) ? [] : unknown.filter(mayBeFullName);
  const doubtful = form
    ? unknown.filter((column) => !hasName(named) && mayBeHalfAName(column))
    : unclearShortColumns(table, unknown, systemColumns, named, chosen !== undefined);
  const unclear = [...new Set([...possibleNames, ...doubtful].map(({ position }) => position))].sort((a, b) => a - b);
  const questions = [...certain, ...unknown.map(({ position }) => position)].filter((at) => !unclear.includes(at));
  return { students: named, questions: questions.sort((a, b) => a - b), section, time, attempt, unclear };
}

/** Whether a column of possible names is the student's: its heading mentions the name, or they match the addresses. */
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
  if (OUT_OF.test(heading) && !isSentence(heading)) {
    // Before anything is marked, only the decimals in the heading show it.
    return values.length > 0 ? areNumbers(values) : /[.,]\d+$/.test(heading);
  }
  if (isNumbered(heading) || /[?？]/.test(heading)) return false;
  return areTimestamps(values) || (!isSentence(heading) && (areScores(values) || areEmailAddresses(values)));
}
