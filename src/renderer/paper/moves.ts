export interface Place {
  row: number;
  column: number;
}

const PAGE_ROWS = 10;
const ARROWS: Record<string, [rows: number, columns: number] | undefined> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-PAGE_ROWS, 0],
  PageDown: [PAGE_ROWS, 0],
};

const within = (value: number, count: number): number => Math.max(0, Math.min(count - 1, value));

/** Where a key leads. Enter runs down each column in turn, and Tab along each row. Undefined for any other key. */
export function placeAfter(
  { key, shiftKey }: Pick<KeyboardEvent, 'key' | 'shiftKey'>,
  { row, column }: Place,
  { rows, columns }: { rows: number; columns: number },
): Place | undefined {
  const step = shiftKey ? -1 : 1;
  if (key === 'Enter') {
    const next = within(column * rows + row + step, rows * columns);
    return { row: next % rows, column: Math.floor(next / rows) };
  }
  if (key === 'Tab') {
    const next = within(row * columns + column + step, rows * columns);
    return { row: Math.floor(next / columns), column: next % columns };
  }
  const arrow = ARROWS[key];
  return arrow && { row: within(row + arrow[0], rows), column: within(column + arrow[1], columns) };
}
