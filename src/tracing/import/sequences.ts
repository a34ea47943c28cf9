import { groupBy } from '../../common/group-by';
import type { DraftRows } from './draft-rows';

/** Each student's rows, in the order of the files. */
export function groupByStudent(rows: DraftRows, students: number): Uint32Array[] {
  const starts = new Uint32Array(students + 1);
  for (let row = 0; row < rows.length; row++) starts[rows.student[row] + 1]++;
  for (let student = 0; student < students; student++) starts[student + 1] += starts[student];
  const grouped = new Uint32Array(rows.length);
  const next = starts.slice();
  for (let row = 0; row < rows.length; row++) grouped[next[rows.student[row]]++] = row;
  return Array.from({ length: students }, (_, student) => grouped.subarray(starts[student], starts[student + 1]));
}

/**
 * Sorts one student's rows in place by each key in turn, and names the rows that moved.
 * Ties keep the file's order, and a row without a key stays behind the row that it followed.
 */
export function sortSequence(sequence: Uint32Array, keys: Float64Array[], onMoved: (row: number) => void): void {
  const filledKeys = keys.map((key) => {
    const filled = new Float64Array(sequence.length);
    for (let step = 0, last = -Infinity; step < sequence.length; step++) {
      filled[step] = last = Number.isNaN(key[sequence[step]]) ? last : key[sequence[step]];
    }
    return filled;
  });
  const compare = (a: number, b: number): number => {
    for (const key of filledKeys) if (key[a] !== key[b]) return key[a] - key[b];
    return a - b;
  };
  if (sequence.every((_, step) => step === 0 || compare(step - 1, step) < 0)) return;
  const original = sequence.slice();
  for (const [step, source] of [...sequence.keys()].sort(compare).entries()) {
    sequence[step] = original[source];
    if (source !== step) onMoved(original[source]);
  }
}

/** The sets of two or more rows in a sorted sequence that share an item, and a real time or a row id. */
export function* simultaneousRows(sequence: Uint32Array, rows: DraftRows): Generator<number[]> {
  const { time, order, hasClock, item } = rows;
  const stamped = sequence.filter((row) => hasClock[row] === 1 || !Number.isNaN(order[row]));
  const together = (a: number, b: number): boolean => Object.is(time[a], time[b]) && Object.is(order[a], order[b]);
  for (let start = 0, end = 1; start < stamped.length; start = end++) {
    while (end < stamped.length && together(stamped[start], stamped[end])) end++;
    if (end - start === 1) continue;
    for (const group of groupBy(stamped.subarray(start, end), (row) => item[row]).values())
      if (group.length > 1) yield group;
  }
}
