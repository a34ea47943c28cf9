import type { Row } from '../tables/table';

/** A table from its header down. */
export interface HeadedTable {
  /** The file's. */
  name: string;
  /** In English, where a system's own headings were recognised. */
  header: Row;
  /** As the file words them, if the header has been translated. */
  headings?: string[];
  rows: Row[];
  sheets: string[];
  notes: string[];
}

/** What the user knows the column as. */
export function headingOf({ header, headings = header.cells }: HeadedTable, column: number): string {
  return headings[column]?.trim() || `Column ${column + 1}`;
}
