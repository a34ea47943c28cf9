// A total that is written on each of the rows that it counts tells a model of the rows to come.
import { type Detail, type Log, NO_ITEM } from '../log';

/** What most responses have, so that two which share it show nothing. */
const USUAL: Record<Detail, number> = { duration: 0, hints: 0, attempts: 1 };
const LEAST_AGREEMENT = 0.9;

interface Scope {
  finding: string;
  /** Fewer pairs of rows than this may agree by chance. */
  leastPairs: number;
  /** Gives a function that is called for each row in turn, with the start of its student, and names an earlier row or -1. */
  partners(log: Log): (row: number, start: number) => number;
}

/** Swaps `row` for the last one that had this key. */
function lastWith(lastRows: Int32Array, key: number, row: number): number {
  const last = lastRows[key];
  lastRows[key] = row;
  return last;
}

const SCOPES: Scope[] = [
  {
    finding: "it stays the same over a student's tries at an item, as a total of them all would",
    leastPairs: 2,
    partners:
      ({ item, skillSet }) =>
      (row, start) =>
        row > start && item[row] !== NO_ITEM && item[row] === item[row - 1] && skillSet[row] === skillSet[row - 1]
          ? row - 1
          : -1,
  },
  {
    finding: "it stays the same over a student's responses on a skill, as a total of them all would",
    leastPairs: 5,
    partners({ skillSet, skillSets }) {
      const lastRows = new Int32Array(skillSets.length).fill(-1);
      return (row, start) => {
        const last = lastWith(lastRows, skillSet[row], row);
        return last >= start ? last : -1;
      };
    },
  },
  {
    finding: 'it is the same for all students on an item, so it does not describe a response',
    leastPairs: 5,
    partners({ item, items }) {
      const lastRows = new Int32Array(items.length).fill(-1);
      return (row, start) => {
        const last = item[row] === NO_ITEM ? -1 : lastWith(lastRows, item[row], row);
        return last < start ? last : -1;
      };
    },
  },
];

/** Why the column seems not to be about each response alone, if it does. */
export function repeatedTotal(log: Log, detail: Detail): string | undefined {
  const values = log.details?.[detail] ?? new Float32Array();
  const firstKnown = values.find((value) => !Number.isNaN(value));
  if (values.every((value) => Number.isNaN(value) || value === firstKnown)) return undefined;

  return SCOPES.find(({ leastPairs, partners }) => {
    const partnerOf = partners(log);
    let pairs = 0;
    let equal = 0;
    for (const student of log.students.keys()) {
      for (let row = log.starts[student]; row < log.starts[student + 1]; row++) {
        const partner = partnerOf(row, log.starts[student]);
        if (partner < 0 || !(Math.max(values[row], values[partner]) > USUAL[detail])) continue;
        pairs++;
        if (values[row] === values[partner]) equal++;
      }
    }
    return pairs >= leastPairs && equal >= LEAST_AGREEMENT * pairs;
  })?.finding;
}
