import { decodeHTML } from 'entities';
import { signed } from '../../common/wording';
import { cellAt, type Row } from '../../tables/table';
import type { EditableCsv } from './editable-csv';
import { escapeHtmlFormula, feedbackHtml } from './escapes';
import type { StudentResult } from './results';
import type { CellChange } from './types';

/** A comment this long is not found inside other words by chance. */
const UNMISTAKABLE_LENGTH = 12;

const htmlToText = (html: string): string =>
  decodeHTML(html.replace(/<br ?\/?>|<\/p>/gi, '\n').replace(/<\/?[a-z][^<>]*>/gi, '')).trim();

const withoutSpaces = (text: string): string => text.normalize().replace(/\s+/g, '');

/** A pattern that matches the text with any spacing and line breaks, or none. */
const patternOf = (text: string): string =>
  text
    .normalize()
    .trim()
    .replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')
    .replace(/\s+/g, '\\s*');

/**
 * Whether the feedback has the comment as a line of its own, so that "Good" is not found in "Good start". Moodle strips
 * line breaks from a worksheet, as in "Good startName the force". There a capital, or another of our comments, shows
 * where a line began.
 */
function hasComment(feedback: string, comment: string, ours: readonly string[]): boolean {
  const another = ours.map(patternOf).join('|');
  const isLong = comment.length >= UNMISTAKABLE_LENGTH;
  const joinedAfter = isLong || /^\p{Lu}/u.test(comment) ? '\\S' : '[^\\p{L}\\p{N}\\s]';
  const start = `(?<=^[ \\t]*|${joinedAfter}|${another})`;
  const end = `(?=[ \\t]*$|${isLong ? '\\p{L}' : '\\p{Lu}'}|${another})`;
  return new RegExp(start + patternOf(comment) + end, 'mu').test(feedback.normalize());
}

/** Never empties the cell, which would erase the feedback in Moodle, and never repeats a comment that it has. */
export function fillFeedback(
  csv: EditableCsv,
  row: Row,
  column: number,
  { answers, adjustment, overallComment }: StudentResult,
  replace: boolean,
): CellChange | null {
  const existing = cellAt(row.cells, column).trim();
  const before = htmlToText(existing);
  const comments = answers.flatMap(({ title, comments }) =>
    comments.map((text) => (answers.length > 1 ? `${title}: ${text}` : text)),
  );
  if (adjustment?.applied) comments.push(`Adjustment (${signed(adjustment.applied)}): ${adjustment.reason}`);
  if (overallComment) comments.push(`Overall: ${overallComment}`);
  // In a worksheet that Moodle has stripped, what looks like a tag is the comment's own text.
  const isThere = (text: string): boolean =>
    [before, existing].some((feedback) => hasComment(feedback, text, comments));
  const added = replace ? comments : comments.filter((text) => !isThere(text));
  const keeps = !replace && existing !== '';
  const after = [...(keeps ? [before] : []), ...added].join('\n');
  if (added.length === 0 || (replace && withoutSpaces(after) === withoutSpaces(before))) return null;
  csv.set(row, column, escapeHtmlFormula([...(keeps ? [existing] : []), ...added.map(feedbackHtml)].join('<br>')));
  return { before, after };
}
