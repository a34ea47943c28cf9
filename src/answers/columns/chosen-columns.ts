// Finds the columns that the user names, on the command line or in a study.
import { Refusal } from '../../common/refusal';
import { someOf } from '../../common/wording';
import { findColumn, namedColumn } from '../../tables/header';
import type { HeadedTable } from '../headed-table';
import type { LongColumns } from './long-columns';
import { chosenStudentColumns } from './student-columns';

export type AnswerRole = 'student' | 'question' | 'questionId' | 'reference' | 'answer' | 'mark' | 'domain' | 'group';

/**
 * A text is a heading or a number counted from 1, and a number is a position counted from 0. Null or an empty text means
 * no column. `answers` names the columns that are one question each. It and `student` may be lists, as in "3,5-8".
 */
export type ColumnChoices = Partial<Record<AnswerRole | 'keyPoint' | 'time' | 'answers', string | number | null>>;

const RANGE = /^(\d+)-(\d+)$/;

export function chosenPositions(table: HeadedTable, choice: string | number | null, mayBeList = false): number[] {
  const headings = table.headings ?? table.header.cells;
  if (choice === null || choice === '') return [];
  if (typeof choice === 'number') {
    if (choice in headings) return [choice];
    throw new Refusal(`${table.name} has no column ${choice + 1}. Its header has ${someOf(headings, 40)}.`);
  }
  // `findColumn` ignores punctuation, so it would take "1,2" for the heading "12".
  const isHeading = headings.includes(choice) || (/\p{L}/u.test(choice) && findColumn(headings, choice) !== null);
  if (!mayBeList || isHeading) return [namedColumn(headings, choice)];
  return choice.split(',').flatMap((part) => {
    const ends = RANGE.exec(part.trim())
      ?.slice(1)
      .map((end) => chosenPositions(table, Number(end) - 1)[0]);
    if (!ends) return namedColumn(headings, part.trim());
    return [...headings.keys()].slice(Math.min(...ends), Math.max(...ends) + 1);
  });
}

/** The choices as positions. A role that was not chosen is left out, and one that has no column is undefined. */
export function chosenLongColumns(table: HeadedTable, choices: ColumnChoices): Partial<LongColumns> {
  const chosen: Partial<LongColumns> = {};
  for (const [role, choice] of Object.entries(choices) as [keyof ColumnChoices, string | number | null | undefined][]) {
    if (choice === undefined || role === 'answers') continue;
    const positions = chosenPositions(table, choice, role === 'student');
    if (role === 'reference') chosen.references = positions;
    else chosen[role] = positions.length === 1 ? positions[0] : undefined;
    if (role === 'student') chosen.students = chosenStudentColumns(positions, table.rows);
  }
  return chosen;
}
