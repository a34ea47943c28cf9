import { DAY_MS } from '../../tables/dates';
import { csvLines } from '../../tables/write-csv';
import { CONVERTED_COLUMNS, DETAIL_COLUMNS, STEP_COLUMN, timeHeading } from '../formats/converted';
import { DETAILS, itemAt, type Log, NO_ITEM, skillSetName } from '../log';
import { unitOfLength } from './units';
import { runsBackwards } from './warnings';

const ROWS_PER_PIECE = 4096;

const hasDaysOnly = (log: Log): boolean =>
  log.clockTimes && log.time.every((time) => Number.isNaN(time) || time % DAY_MS === 0);

/** Whether importing the five columns again would merge or sort rows, as with two attempts in one second. */
export function needsSteps(log: Log): boolean {
  return log.students.some((_, student) => runsBackwards(log, student)) || (!hasDaysOnly(log) && wouldMerge(log));
}

/** The fewest digits that read back as this 32-bit number. */
function detailCell(value: number): number | null {
  if (Number.isNaN(value)) return null;
  const spellings = [6, 7, 8].map((digits) => Number(value.toPrecision(digits)));
  return spellings.find((spelling) => Math.fround(spelling) === value) ?? value;
}

/**
 * A log as CSV, in pieces. With its context, and with steps where it needs them, it imports as the same log apart from
 * its split.
 */
export function* exportLog(
  log: Log,
  withSteps = false,
  { escapeFormulas = true, withContext = false } = {},
): Generator<string> {
  const skillNames = log.skillSets.map((_, skillSet) => skillSetName(log, skillSet));
  const daysOnly = hasDaysOnly(log);
  const timeCell = (time: number): string | number | null => {
    if (Number.isNaN(time)) return null;
    if (!log.clockTimes) return time;
    const text = new Date(time).toISOString();
    return daysOnly ? text.slice(0, 10) : text.replace('.000Z', 'Z');
  };

  const { details = {}, groups, timeUnit }: Partial<Log> = withContext ? log : {};
  const detailColumns = DETAILS.map((detail) => details[detail]).filter((column) => column !== undefined);
  const header = [
    ...CONVERTED_COLUMNS.map((name) => (name === 'time' ? timeHeading(unitOfLength(timeUnit ?? NaN)) : name)),
    ...(withSteps ? [STEP_COLUMN] : []),
    ...DETAILS.filter((detail) => details[detail]).map((detail) => DETAIL_COLUMNS[detail]),
    ...(groups ? ['group'] : []),
  ];

  let rows: (string | number | null)[][] = [header];
  for (const [student, name] of log.students.entries()) {
    for (let row = log.starts[student]; row < log.starts[student + 1]; row++) {
      const item = itemAt(log, row) || null;
      const cells = [name, skillNames[log.skillSet[row]], item, timeCell(log.time[row]), log.correct[row]];
      if (withSteps) cells.push(row - log.starts[student]);
      for (const column of detailColumns) cells.push(detailCell(column[row]));
      if (groups) cells.push(groups[student] || null);
      if (rows.push(cells) < ROWS_PER_PIECE) continue;
      yield csvLines(rows, { escapeFormulas });
      rows = [];
    }
  }
  yield csvLines(rows, { escapeFormulas });
}

/** Whether an import that goes by times alone would take two of the log's rows for one response. */
function wouldMerge(log: Log): boolean {
  const responsesNow = new Set<number>();
  let repeatsWithoutItem = false;
  let timesAreShared = false;
  for (let student = 0; student < log.students.length; student++) {
    for (let row = log.starts[student], now = NaN; row < log.starts[student + 1]; row++) {
      if (Number.isNaN(log.time[row])) continue;
      if (log.time[row] !== now) responsesNow.clear();
      now = log.time[row];
      const response = 2 * log.item[row] + log.correct[row];
      if (log.item[row] === NO_ITEM) {
        repeatsWithoutItem ||= responsesNow.has(response);
        timesAreShared ||= responsesNow.has(response ^ 1);
      } else if (responsesNow.has(response)) return true;
      responsesNow.add(response);
    }
  }
  return repeatsWithoutItem && !timesAreShared;
}
