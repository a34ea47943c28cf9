import { isDeepStrictEqual } from 'node:util';
import type { Log } from './log';
import { type Interaction, interactionAt } from './log-builder';

function historyOf(log: Log, student: number): Interaction[] {
  const start = log.starts[student];
  return Array.from({ length: log.starts[student + 1] - start }, (_, step) => interactionAt(log, start + step));
}

/** Whether two logs differ in nothing but the order of their students. */
export function sameHistories(log: Log, other: Log): boolean {
  const places = new Map(other.students.map((name, student) => [name, student]));
  return (
    log.students.length === other.students.length &&
    log.students.every((name, student) => {
      const place = places.get(name);
      return place !== undefined && isDeepStrictEqual(historyOf(log, student), historyOf(other, place));
    })
  );
}
