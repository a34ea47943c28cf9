import { cellAt, type Row } from '../../tables/table';
import type { ColumnReport } from './types';

const ORDER = [
  'student',
  'skill',
  'item',
  'time',
  'order',
  'correct',
  'duration',
  'hints',
  'attempts',
  'group',
  'split',
  'choice of rows',
];

/** What became of the columns of a log's files. */
export class ColumnUses {
  private readonly seen = new Set<string>();
  private readonly byRole = new Map<string, Set<string>>();

  /** Records a file's columns, and gives the function that records a use of one. */
  addFile([{ cells: header }, ...rows]: Row[]): (role: string, column: number | null | undefined) => void {
    const headings = header.map((heading, column) => heading.trim() || `column ${column + 1}`);
    for (const [column, heading] of headings.entries()) {
      if (header[column].trim() || rows.some(({ cells }) => cellAt(cells, column).trim())) this.seen.add(heading);
    }
    return (role, column) => {
      if (typeof column === 'number') this.byRole.set(role, (this.byRole.get(role) ?? new Set()).add(headings[column]));
    };
  }

  headingsOf(role: string): string[] {
    return [...(this.byRole.get(role) ?? [])];
  }

  leaveOut(role: string): void {
    this.byRole.delete(role);
  }

  /** Nothing for a layout that has no header. */
  report(): ColumnReport | undefined {
    if (this.seen.size === 0) return undefined;
    const kept = [...this.byRole].map(([role, headings]) => ({ role, headings: [...headings] }));
    kept.sort((a, b) => ORDER.indexOf(a.role) - ORDER.indexOf(b.role));
    const used = new Set(kept.flatMap(({ headings }) => headings));
    return { kept, leftOut: [...this.seen].filter((heading) => !used.has(heading)) };
  }
}
