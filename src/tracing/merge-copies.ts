// Some logs write a response once for each of its skills. Every row after the first is a copy, and the row before it
// gives its label away.
import { type Log, NO_ITEM } from './log';
import { type Interaction, LogBuilder, studentInteractions } from './log-builder';

function mayCopyPrevious(log: Log, row: number): boolean {
  return (
    log.item[row] !== NO_ITEM &&
    log.item[row] === log.item[row - 1] &&
    log.correct[row] === log.correct[row - 1] &&
    Object.is(log.time[row], log.time[row - 1])
  );
}

/** 1 for each row that is a copy. A row that repeats one of the response's skills is a retry, and is none. */
export function findCopies(log: Log): Uint8Array {
  const isCopy = new Uint8Array(log.correct.length);
  for (const student of log.students.keys()) {
    let skillsSoFar: number[] = [];
    for (let row = log.starts[student]; row < log.starts[student + 1]; row++) {
      const skills = log.skillSets[log.skillSet[row]];
      const copies =
        row > log.starts[student] && mayCopyPrevious(log, row) && !skills.some((skill) => skillsSoFar.includes(skill));
      isCopy[row] = Number(copies);
      skillsSoFar = copies ? [...skillsSoFar, ...skills] : skills;
    }
  }
  return isCopy;
}

/** Joins each response's copies into one row with all of its skills. */
export function mergeCopies(log: Log): Log {
  const isCopy = findCopies(log);
  if (!isCopy.includes(1)) return log;
  const builder = new LogBuilder(log.correct.length);
  log.students.forEach((name, student) => {
    builder.startStudent(name, log.parts?.[student], log.groups?.[student]);
    const responses: Interaction[] = [];
    studentInteractions(log, student).forEach((interaction, step) => {
      const last = responses[responses.length - 1];
      if (isCopy[log.starts[student] + step]) last.skills = [...last.skills, ...interaction.skills];
      else responses.push(interaction);
    });
    for (const response of responses) builder.add(response);
  });
  return builder.finish(log.clockTimes, log.timeUnit);
}
