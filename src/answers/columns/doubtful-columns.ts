/** The columns that may or may not be questions, which the teacher is asked about. */
import { type HeadedTable, headingOf } from '../headed-table';
import { areProse, FEWEST_TO_REPEAT, lookLikeNames, shareDistinct } from './cell-shapes';
import { isEnglish, isNumbered, isNumberedInOtherLanguage, isQuestionLike } from './heading-words';
import { isAboutTheSitting } from './other-columns';
import { hasName, type StudentColumns } from './student-columns';

export interface Column {
  position: number;
  /** As the file words it. */
  heading: string;
  values: string[];
}

/** "Name a scientist". */
const NAME_SOMETHING = /^\s*name\b/i;

/** An English heading that does not ask for the name needs more to make it doubtful: "Who wrote Hamlet?" gets repeats. */
export function mayBeFullName({ heading, values }: Column): boolean {
  if (isNumbered(heading) || NAME_SOMETHING.test(heading) || !lookLikeNames(values, 2)) return false;
  return isEnglish(heading)
    ? values.length > 2 && shareDistinct(values) > 0.9
    : values.length > 1 && shareDistinct(values) > 0.7;
}

/** A form in a language that we do not know may ask for the surname in one word. */
export function mayBeHalfAName({ heading, values }: Column): boolean {
  if (isQuestionLike(heading) || isEnglish(heading) || NAME_SOMETHING.test(heading)) return false;
  if (values.length < 2 || shareDistinct(values) <= 0.7) return false;
  const hasNoCapitals = values.every((value) => /^\p{Lo}/u.test(value));
  return lookLikeNames(values, hasNoCapitals ? 0 : 1) && !areProse(values);
}

/**
 * A short heading over short cells is "Capital" on a teacher's sheet, and "Surname" or "State" in a language that we
 * do not know. Such columns count as questions only where nothing hints at the second.
 */
export function doubtfulLabels(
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
