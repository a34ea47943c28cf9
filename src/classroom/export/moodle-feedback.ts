import { decodeHTML } from 'entities';
import { textKey } from '../../answers/cells';
import { cellAt, type Row } from '../../tables/table';
import type { EditableCsv } from './editable-csv';
import { escapeHtmlFormula, feedbackHtml } from './escapes';
import type { StudentResult } from './results';
import type { CellChange } from './types';

const shown = (html: string): string =>
  decodeHTML(html.replace(/<br ?\/?>|<\/p>/gi, '\n').replace(/<\/?[a-z][^<>]*>/gi, '')).trim();

/** Between line ends, so that "Good" is not found in "Good start". */
const asLines = (text: string): string => `\n${text.split('\n').map(textKey).join('\n')}\n`;

/** Never empties the cell, which would erase the feedback in Moodle, and never repeats a comment that it has. */
export function fillFeedback(
  csv: EditableCsv,
  row: Row,
  column: number,
  { answers }: StudentResult,
  replace: boolean,
): CellChange | null {
  const existing = cellAt(row.cells, column).trim();
  const before = shown(existing);
  const comments = answers.flatMap(({ title, comments }) =>
    comments.map((text) => (answers.length > 1 ? `${title}: ${text}` : text)),
  );
  const added = replace ? comments : comments.filter((text) => !asLines(before).includes(asLines(text)));
  const keeps = !replace && existing !== '';
  const after = [...(keeps ? [before] : []), ...added].join('\n');
  if (added.length === 0 || (replace && asLines(after) === asLines(before))) return null;
  csv.set(row, column, escapeHtmlFormula([...(keeps ? [existing] : []), ...added.map(feedbackHtml)].join('<br>')));
  return { before, after };
}
