// The column of groups or sections that a site may add to its LMS's export.
import { cellAt } from '../../tables/table';
import { withoutHeadings } from '../cells';
import { findSectionColumn } from '../columns/other-columns';
import type { FileContents } from '../format';
import type { HeadedTable } from '../headed-table';

/** `own` are the columns that the layout reads itself. */
export const addedSectionColumn = (header: string[], own: number[]): number | undefined =>
  findSectionColumn(withoutHeadings(header, own));

export function withSectionsFrom(contents: FileContents, { rows }: HeadedTable, column?: number): FileContents {
  if (column === undefined) return contents;
  const sections = new Map(rows.map(({ line, cells }) => [line, cellAt(cells, column).trim()]));
  const attempts = contents.attempts.map((attempt) => ({
    ...attempt,
    section: attempt.section || sections.get(attempt.line),
  }));
  return { ...contents, attempts };
}
