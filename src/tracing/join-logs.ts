import type { Log, Part } from './log';
import { interactionAt, LogBuilder } from './log-builder';

/** One log whose split says which of the given logs each student came from. An id in two of them is two students. */
export function joinLogs(logs: [Part, Log][]): Log {
  const builder = new LogBuilder(logs.reduce((rows, [, log]) => rows + log.correct.length, 0));
  for (const [part, log] of logs) {
    log.students.forEach((name, student) => {
      builder.startStudent(name, part);
      for (let row = log.starts[student]; row < log.starts[student + 1]; row++) builder.add(interactionAt(log, row));
    });
  }
  return builder.finish(logs.every(([, log]) => log.clockTimes));
}
