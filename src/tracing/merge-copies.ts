import { type Log, NO_ITEM } from './log';
import { type Interaction, interactionAt, LogBuilder } from './log-builder';

function mayCopyPrevious(log: Log, row: number): boolean {
  return (
    log.item[row] !== NO_ITEM &&
    log.item[row] === log.item[row - 1] &&
    log.skillSet[row] !== log.skillSet[row - 1] &&
    log.correct[row] === log.correct[row - 1] &&
    Object.is(log.time[row], log.time[row - 1])
  );
}

/**
 * Joins the rows of a response that was written once per skill, since each copy gives away the next one's label.
 * A row that repeats one of the skills is a retry, and stays.
 */
export function mergeCopies(log: Log): Log {
  if (!log.item.some((_, row) => mayCopyPrevious(log, row))) return log;
  const builder = new LogBuilder(log.correct.length);
  log.students.forEach((name, student) => {
    builder.startStudent(name, log.parts?.[student]);
    let response: Interaction = interactionAt(log, log.starts[student]);
    for (let row = log.starts[student] + 1; row < log.starts[student + 1]; row++) {
      const next = interactionAt(log, row);
      if (mayCopyPrevious(log, row) && !next.skills.some((skill) => response.skills.includes(skill))) {
        response.skills = [...response.skills, ...next.skills];
      } else {
        builder.add(response);
        response = next;
      }
    }
    builder.add(response);
  });
  return builder.finish(log.clockTimes);
}
