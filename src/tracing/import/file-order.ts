import { isDeepStrictEqual } from 'node:util';
import { Refusal } from '../../common/refusal';
import { inNameOrder } from '../../tables/name-order';
import type { Log } from '../log';
import { studentInteractions } from '../log-builder';

/** Whether two logs differ in nothing but the order of their students. */
function sameHistories(log: Log, other: Log): boolean {
  const places = new Map(other.students.map((name, student) => [name, student]));
  return (
    log.students.length === other.students.length &&
    log.students.every((name, student) => {
      const place = places.get(name);
      return (
        place !== undefined && isDeepStrictEqual(studentInteractions(log, student), studentInteractions(other, place))
      );
    })
  );
}

/**
 * Reads files in the order of their names, so that the log and its hash do not depend on how they were listed. The order
 * given is kept only if sorting would change some student's history.
 */
export async function readInSettledOrder<Read extends { log: Log }>(
  paths: string[],
  read: (paths: string[]) => Promise<Read>,
): Promise<Read & { paths: string[] }> {
  const given = { ...(await read(paths)), paths };
  const sorted = inNameOrder(paths);
  if (isDeepStrictEqual(sorted, paths)) return given;
  // A column that was chosen by its position may be another in the file that now comes first.
  const byName = await read(sorted).catch((error) => {
    if (!(error instanceof Refusal)) throw error;
  });
  return byName && sameHistories(given.log, byName.log) ? { ...byName, paths: sorted } : given;
}
