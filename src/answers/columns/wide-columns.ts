/** Which columns of a table with a row for each student are its questions, and when that guess can be trusted. */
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
  areProse,
  areScores,
  couldBeNames,
  FEWEST_TO_REPEAT,
  lookLikeNames,
  shareDistinct,
  valuesIn,
} from './cell-shapes';
import {
  isEnglish,
  isNumbered,
  isNumberedInOtherLanguage,
  isQuestionLike,
  isWorded,
  mentionsName,
} from './heading-words';
import { withoutQuestions } from './false-identifiers';
import {
  findAttemptColumn,
  findSectionColumn,
  findTimeColumn,
  isAboutTheSitting,
  isBookkeeping,
} from './other-columns';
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

interface Column {
  position: number;
  /** As the file words it. */
  heading: string;
  values: string[];
}

/** "Grade/10,00", in any language. */
const OUT_OF = /^\D+\/ ?\d+(?:[.,]\d+)?$/;
/** "Name a scientist". */
const NAME_SOMETHING = /^\s*name\b/i;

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

/** An English heading that does not ask for the name needs more to make it doubtful: "Who wrote Hamlet?" gets repeats. */
function mayBeFullName({ heading, values }: Column): boolean {
  if (isNumbered(heading) || NAME_SOMETHING.test(heading) || !lookLikeNames(values, 2)) return false;
  return isEnglish(heading)
    ? values.length > 2 && shareDistinct(values) > 0.9
    : values.length > 1 && shareDistinct(values) > 0.7;
}

/** A form in a language that we do not know may ask for the surname in one word. */
function mayBeHalfAName({ heading, values }: Column): boolean {
  if (isQuestionLike(heading) || isEnglish(heading) || NAME_SOMETHING.test(heading)) return false;
  if (values.length < 2 || shareDistinct(values) <= 0.7) return false;
  const hasNoCapitals = values.every((value) => /^\p{Lo}/u.test(value));
  return lookLikeNames(values, hasNoCapitals ? 0 : 1) && !areProse(values);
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

/**
 * A short heading over short cells is "Capital" on a teacher's sheet, and "Surname" or "State" in a language that we
 * do not know. Such columns count as questions only where nothing hints at the second.
 */
function doubtfulLabels(
  table: HeadedTable,
  unknown: Column[],
  systems: Column[],
  students: StudentColumns,
  isChosen: boolean,
): Column[] {
  const labels = unknown.filter(({ heading, values }) => !isQuestionLike(heading) && !areProse(values));
  const questions = unknown.filter(({ heading }) => isQuestionLike(heading));
  const headings = table.header.cells.map((_, position) => headingOf(table, position));
  const isTranslated = table.header.cells.some(
    (heading, position) => heading.trim() && heading.trim() !== headings[position],
  );
  const surelyEnglish = headings.some(isEnglish);
  // "Name" and "Student" are also German, Dutch, Polish and more.
  const mayBeEnglish =
    !isTranslated &&
    !headings.some(isNumberedInOtherLanguage) &&
    headings.some((heading) => /\b(?:name|student)/i.test(heading));
  const inEnglish = surelyEnglish || (mayBeEnglish && systems.length === 0);

  // An export that no layout fits may keep its attempts and its questions in ways that we would misread.
  if (systems.length > 1 && !surelyEnglish) return [...systems, ...labels];
  if (inEnglish || isChosen) {
    if (questions.length > 0 && (!inEnglish || systems.length > 1)) return labels;
    // What many students have in common, ahead of "Q1" and "Q2", is more likely their campus than their answer.
    const numbered = questions.filter(({ heading }) => isNumbered(heading));
    const isShared = ({ position, values }: Column): boolean =>
      numbered.length > 1 &&
      position < numbered[0].position &&
      values.length >= FEWEST_TO_REPEAT &&
      shareDistinct(values) <= 0.5;
    // An export puts its own columns first, so one that stands among its times and scores is likely another of them.
    const lastOwn = table.header.cells
      .slice(0, questions[0]?.position ?? 0)
      .findLastIndex((heading, at) => isAboutTheSitting(heading) || systems.some(({ position }) => position === at));
    return labels.filter((label) => isShared(label) || label.position < lastOwn);
  }
  const isForeign =
    isTranslated ||
    hasName(students) ||
    systems.length > 0 ||
    questions.length > 0 ||
    labels.some(({ heading, values }) => /\P{ASCII}/u.test(heading) || (values.length > 1 && lookLikeNames(values, 1)));
  return isForeign ? labels : [];
}
