import { sum } from '../statistics/summary';
import type { Log, Part } from './log';
import { LogBuilder, studentInteractions } from './log-builder';

/**
 * One log whose split says which of the given logs each student came from. An id in two of them is two students.
 * A log that is given no part keeps its own split.
 */
export function joinLogs(logs: [Part | undefined, Log][]): Log {
  const builder = new LogBuilder(sum(logs.map(([, log]) => log.correct.length)));
  for (const [part, log] of logs) {
    log.students.forEach((name, student) => {
      builder.startStudent(name, part ?? log.parts?.[student], log.groups?.[student]);
      for (const interaction of studentInteractions(log, student)) builder.add(interaction);
    });
  }
  return builder.finish(
    logs.every(([, log]) => log.clockTimes),
    logs[0][1].timeUnit,
  );
}
