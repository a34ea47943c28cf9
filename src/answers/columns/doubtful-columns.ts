// Finds the columns that may or may not be questions, which the teacher is then asked about.
import { type HeadedTable, headingOf } from '../headed-table';
import { areProse, distinctFraction, FEWEST_ROWS_TO_JUDGE, lookLikeNames } from './cell-shapes';
import { isEnglish, isNumbered, isNumberedInOtherLanguage, isQuestionLike } from './heading-words';
import { isAttemptDetail } from './other-columns';
import { hasName, type StudentColumns } from './student-columns';

export interface Column {
  position: number;
  /** As the file words it. */
  heading: string;
  values: string[];
}

/** "Name a scientist". */
const NAME_SOMETHING = /^\s*name\b/i;

/** Under an English heading nearly all must be distinct, since "Who wrote Hamlet?" is answered with names too. */
export function mayBeFullName({ heading, values }: Column): boolean {
  if (isNumbered(heading) || NAME_SOMETHING.test(heading) || !lookLikeNames(values, 2)) return false;
  return isEnglish(heading)
    ? values.length > 2 && distinctFraction(values) > 0.9
    : values.length > 1 && distinctFraction(values) > 0.7;
}

/** A form in a language that we do not know may ask for the surname in one word. */
export function mayBeHalfAName({ heading, values }: Column): boolean {
  if (isQuestionLike(heading) || isEnglish(heading) || NAME_SOMETHING.test(heading)) return false;
  if (values.length < 2 || distinctFraction(values) <= 0.7) return false;
  const hasNoCapitals = values.every((value) => /^\p{Lo}/u.test(value));
  return lookLikeNames(values, hasNoCapitals ? 0 : 1) && !areProse(values);
}

/**
 * The unclear ones among the short headings over short cells. Such a column may be a question ("Capital"), or "Surname"
 * in a language that we do not know. It counts as a question only if nothing suggests another language or an export.
 *
 * @param systemColumns The columns that a system wrote, such as times and scores.
 */
export function unclearShortColumns(
  table: HeadedTable,
  unknown: Column[],
  systemColumns: Column[],
  students: StudentColumns,
  hasChosenStudents: boolean,
): Column[] {
  const shortColumns = unknown.filter(({ heading, values }) => !isQuestionLike(heading) && !areProse(values));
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
  const isInEnglish = surelyEnglish || (mayBeEnglish && systemColumns.length === 0);

  // Several system columns suggest an unknown export, whose attempts and questions we could misread.
  if (systemColumns.length > 1 && !surelyEnglish) return [...systemColumns, ...shortColumns];
  if (isInEnglish || hasChosenStudents) {
    if (questions.length > 0 && (!isInEnglish || systemColumns.length > 1)) return shortColumns;
    // A value that many students share, in a column before "Q1" and "Q2", is more likely their campus than an answer.
    const numbered = questions.filter(({ heading }) => isNumbered(heading));
    const isShared = ({ position, values }: Column): boolean =>
      numbered.length > 1 &&
      position < numbered[0].position &&
      values.length >= FEWEST_ROWS_TO_JUDGE &&
      distinctFraction(values) <= 0.5;
    // An export puts its own columns first, so a column before its last time or score is probably the system's too.
    const lastSystemColumn = table.header.cells
      .slice(0, questions[0]?.position ?? 0)
      .findLastIndex(
        (heading, at) => isAttemptDetail(heading) || systemColumns.some(({ position }) => position === at),
      );
    return shortColumns.filter((column) => isShared(column) || column.position < lastSystemColumn);
  }
  const isForeign =
    isTranslated ||
    hasName(students) ||
    systemColumns.length > 0 ||
    questions.length > 0 ||
    shortColumns.some(
      ({ heading, values }) => /\P{ASCII}/u.test(heading) || (values.length > 1 && lookLikeNames(values, 1)),
    );
  return isForeign ? shortColumns : [];
}
