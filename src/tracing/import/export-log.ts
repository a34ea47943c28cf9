import { DAY_MS } from '../../tables/dates';
import { csvLines } from '../../tables/write-csv';
import { CONVERTED_COLUMNS, STEP_COLUMN } from '../formats/converted';
import { type Log, NO_ITEM, skillSetName } from '../log';

const ROWS_PER_PIECE = 4096;

/** A log as CSV, in pieces, which imports as the same log apart from its split. */
export function* exportLog(log: Log): Generator<string> {
  const skillNames = log.skillSets.map((_, skillSet) => skillSetName(log, skillSet));
  const daysOnly = log.clockTimes && log.time.every((time) => Number.isNaN(time) || time % DAY_MS === 0);
  const withSteps = log.students.some((_, student) => wouldBeRearranged(log, student, daysOnly));
  const timeCell = (time: number): string | number | null => {
    if (Number.isNaN(time)) return null;
    if (!log.clockTimes) return time;
    const text = new Date(time).toISOString();
    return daysOnly ? text.slice(0, 10) : text.replace('.000Z', 'Z');
  };

  let rows: (string | number | null)[][] = [withSteps ? [...CONVERTED_COLUMNS, STEP_COLUMN] : CONVERTED_COLUMNS];
  for (const [student, name] of log.students.entries()) {
    for (let row = log.starts[student]; row < log.starts[student + 1]; row++) {
      const item = log.item[row] === NO_ITEM ? null : log.items[log.item[row]];
      const cells = [name, skillNames[log.skillSet[row]], item, timeCell(log.time[row]), log.correct[row]];
      if (withSteps) cells.push(row - log.starts[student]);
      if (rows.push(cells) < ROWS_PER_PIECE) continue;
      yield csvLines(rows);
      rows = [];
    }
  }
  yield csvLines(rows);
}

/** Whether an import that goes by times alone would sort or merge this student's rows. */
function wouldBeRearranged(log: Log, student: number, daysOnly: boolean): boolean {
  const responsesNow = new Set<number>();
  let now = -Infinity;
  for (let row = log.starts[student]; row < log.starts[student + 1]; row++) {
    const time = log.time[row];
    if (Number.isNaN(time)) continue;
    if (time < now) return true;
    if (time > now) responsesNow.clear();
    now = time;
    const response = 2 * log.item[row] + log.correct[row];
    if (!daysOnly && responsesNow.has(response)) return true;
    responsesNow.add(response);
  }
  return false;
}
