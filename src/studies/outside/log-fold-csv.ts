// One fold of a log as CSV. Names come with numbers, since a reader such as pandas takes 007 for 7 and NA for nothing.
import { csvLines } from '../../tables/write-csv';
import { endsBefore, type FoldRows } from '../../tracing/fold-rows';
import { DETAILS, itemAt, SKILL_SEPARATOR, skillSetName } from '../../tracing/log';
import { findCopies } from '../../tracing/merge-copies';
import type { RunPlan } from '../../tracing/plan';
import { findProtocol } from '../../tracing/protocols';
import type { Fold } from '../../tracing/splits';

const ROWS_PER_BLOCK = 8192;
const PARTS = ['train', 'valid', 'test'] as const;
const NOT_IN_FOLD = -1;

const COLUMNS = [
  ...['id', 'part', 'scored', 'student', 'step', 'history_start', 'history_end'],
  ...['skills', 'item', 'time', ...DETAILS, 'correct'],
  ...['copy', 'group', 'student_number', 'skill_numbers', 'skill_set_number', 'item_number'],
];

/** For each row, an index into PARTS. */
function partsOf({ log }: RunPlan, fold: Fold): Int8Array {
  const parts = new Int8Array(log.correct.length).fill(NOT_IN_FOLD);
  const ends = [fold.cuts?.valid, fold.cuts?.test, undefined].map((time) => endsBefore(log, time));
  // In a split by time a student has several parts, so each earlier one is written over the start of the later.
  for (let index = PARTS.length - 1; index >= 0; index--)
    for (const student of fold[PARTS[index]]) parts.fill(index, log.starts[student], ends[index][student]);
  return parts;
}

const orEmpty = (value = NaN): number | null => (Number.isNaN(value) ? null : value);

export function* logFoldCsv(
  plan: RunPlan,
  fold: Fold,
  rows: FoldRows,
  { firstId, hideNames }: { firstId: number; hideNames: boolean },
): Generator<string> {
  const { log } = plan;
  const { historyEnds } = rows;
  const { chunkLength, slides } = findProtocol(plan.protocol);
  const parts = partsOf(plan, fold);
  const isCopy = findCopies(log);
  const isScored = new Uint8Array(parts.length);
  for (const row of [...rows.valid.rows, ...rows.test.rows]) isScored[row] = 1;
  const skillNames = log.skillSets.map((_, skillSet) => skillSetName(log, skillSet));
  const skillNumbers = log.skillSets.map((skills) => skills.map((skill) => skill + 1).join(SKILL_SEPARATOR));

  function lineOf(student: number, row: number): (string | number | null)[] {
    const part = PARTS[parts[row]];
    const step = row - log.starts[student];
    const seen = slides && part === 'test' ? Math.min(step, chunkLength - 1) : step % chunkLength;
    const end = historyEnds && part === 'test' ? Math.min(row, historyEnds[student]) : row;
    const name = hideNames ? `hidden-${student + 1}` : log.students[student];
    const skillSet = log.skillSet[row];
    const time = orEmpty(log.clockTimes ? log.time[row] / 1000 : log.time[row] * (log.timeUnit ?? 1));
    const details = DETAILS.map((detail) => orEmpty(Number(log.details?.[detail]?.[row].toPrecision(7))));
    return [
      ...[firstId + row, part, isScored[row], name, step, step - seen, end - log.starts[student]],
      ...[skillNames[skillSet], itemAt(log, row), time, ...details, log.correct[row]],
      ...[isCopy[row], hideNames ? '' : (log.groups?.[student] ?? '')],
      ...[student + 1, skillNumbers[skillSet], skillSet + 1, log.item[row] + 1],
    ];
  }

  const lines: (string | number | null)[][] = [COLUMNS];
  for (const student of log.students.keys()) {
    for (let row = log.starts[student]; row < log.starts[student + 1]; row++) {
      if (parts[row] !== NOT_IN_FOLD) lines.push(lineOf(student, row));
      if (lines.length === ROWS_PER_BLOCK) yield csvLines(lines.splice(0));
    }
  }
  yield csvLines(lines);
}
