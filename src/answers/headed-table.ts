import type { Row } from '../tables/table';

/** A table from its header down. */
export interface HeadedTable {
  /** The file's name. */
  name: string;
  /** In English, where a system's own headings were recognised. */
  header: Row;
  /** As the file words them, if the header has been translated. */
  headings?: string[];
  rows: Row[];
  sheets: string[];
  notes: string[];
}

/** The column's heading as the user sees it in the file. */
export function headingOf({ header, headings = header.cells }: HeadedTable, column: number): string {
  return headings[column]?.trim() || `Column ${column + 1}`;
}
