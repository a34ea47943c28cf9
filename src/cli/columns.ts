/** Rows as plain text, each column as wide as its longest cell. */
export function alignColumns(rows: string[][]): string {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((cells) => cells[column].length)));
  const padded = rows.map((cells) => cells.map((cell, column) => cell.padEnd(widths[column])));
  return padded.map((cells) => cells.join('  ').trimEnd()).join('\n');
}
