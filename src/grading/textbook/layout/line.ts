/** One line of a page. Distances are from the page's left and top edges, in the unit of `size`. */
export interface Line {
  /** A tab stands for a wide gap, as between the cells of a table. */
  text: string;
  page: number | null;
  left: number;
  right: number;
  /** Of the baseline. */
  y: number;
  /** The size and font of most of its characters. */
  size: number;
  font: string;
  /** Whether some of its words are in another font. */
  hasMixedFonts?: boolean;
  fixedWidth: boolean;
}

/** How the running text of a book is set. */
export interface BodyStyle {
  size: number;
  fonts: Set<string>;
  /** From one baseline to the next. */
  leading: number;
  /** The sizes of plain text are guesses. */
  isPlainText: boolean;
}

/** The value with the greatest total weight. */
export function weightedMode<Entry, Value>(
  entries: Entry[],
  valueOf: (entry: Entry) => Value,
  weightOf: (entry: Entry) => number = () => 1,
): Value | undefined {
  const totals = new Map<Value, number>();
  for (const entry of entries) totals.set(valueOf(entry), (totals.get(valueOf(entry)) ?? 0) + weightOf(entry));
  return [...totals].sort((a, b) => b[1] - a[1])[0]?.[0];
}

export function sameSize(a: { size: number }, b: { size: number }): boolean {
  return Math.abs(a.size - b.size) < 0.06 * Math.max(a.size, b.size);
}
