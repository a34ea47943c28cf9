// Finds the rows that are no student's: totals, empty rows, and a second row of headings.
import { isBlank } from './cells';
import type { Attempt, FileContents } from './format';
import type { HeadedTable } from './headed-table';
import { notesOnRows } from './notes';

const SUMMARY = /^(?:(?:class |group |overall |grand )?(?:average|mean|totals?)|class scoring):?$/i;
/** What a spreadsheet makes of "1/2" as it is typed, and of "=36/3 so 12" as it opens a file. */
const DATE = /^\d{4}-\d\d-\d\d$/;
const FORMULA_ERROR = /^#(?:NAME\?|VALUE!|REF!|DIV\/0!|ERROR!)$/;
const REMARK = /^(?:[([][^()[\]\d]{2,20}[)\]]|[([]?(?:\/ ?\d+|\d+ (?:marks?|points?|pts?))[)\]]?)$/i;
const UNIT = /^[([]?(?:\p{L}{1,3}|°[CF]?|%)(?:\/\p{L}{1,3})?[²³23]?[)\]]?$/u;

const identifiersOf = ({ identity }: Attempt): string[] =>
  Object.values(identity).filter((value) => /[\p{L}\p{N}]/u.test(value));
const textsOf = ({ answers }: Attempt): string[] => [...answers.values()].map((text) => text.trim());

const isSummary = (row: Attempt): boolean =>
  [...identifiersOf(row), row.time?.trim() ?? ''].some((value) => SUMMARY.test(value)) &&
  !textsOf(row).some((text) => /\p{L}/u.test(text));
const isEmpty = (row: Attempt): boolean =>
  identifiersOf(row).length === 0 && textsOf(row).every(isBlank) && !row.withoutText?.size;

/** A first row with no name and only cells such as "(m/s)", "2 marks", or "kg" above numbers, is part of the header. */
function isSubheading(first: Attempt, others: Attempt[]): boolean {
  const isUnit = (text: string, question: number): boolean =>
    UNIT.test(text) &&
    others.filter(({ answers }) => /^-?\d/.test(answers.get(question) ?? '')).length > others.length / 2;
  const filled = [...first.answers].filter(([, text]) => !isBlank(text));
  return (
    identifiersOf(first).length === 0 &&
    !first.time?.trim() &&
    filled.length > 0 &&
    filled.every(([question, text]) => REMARK.test(text) || isUnit(text, question))
  );
}

export const isNonStudentRow = (row: Attempt): boolean => isSummary(row) || isEmpty(row);

/** Leaves out the rows that stand for no student, and points to answers that a spreadsheet may have changed. */
export function withoutNonStudentRows(contents: FileContents, { name, sheets }: HeadedTable): FileContents {
  const isAnonymous = contents.attempts.every((attempt) => identifiersOf(attempt).length === 0);
  const summaries = contents.attempts.filter(isSummary);
  // In an anonymous file, an empty row that was handed in is a student's blank.
  const empties = contents.attempts.filter((row) => isEmpty(row) && !(isAnonymous && row.answers.size > 0));
  const [first, ...others] = contents.attempts;
  const subheadings = !isAnonymous && isSubheading(first, others) ? [first] : [];
  const leftOut = new Set([...summaries, ...empties, ...subheadings]);
  const attempts = contents.attempts.filter((attempt) => !leftOut.has(attempt));
  const changed = attempts.filter((attempt) =>
    textsOf(attempt).some((text) => FORMULA_ERROR.test(text) || (sheets.length > 0 && DATE.test(text))),
  );
  const altered = 'an answer is a date or an error, which a spreadsheet may have made of what was typed';
  const notes = [
    ...contents.notes,
    ...notesOnRows(name, summaries, 'left out, as a total or an average'),
    ...notesOnRows(name, subheadings, 'left out, as units or points under the headings'),
    ...notesOnRows(name, empties, 'left out, for having no student and no answer'),
    ...notesOnRows(name, changed, altered),
  ];
  return { ...contents, attempts, notes };
}
