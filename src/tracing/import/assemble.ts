import { countOf, someOf } from '../../common/wording';
import type { LogFormat } from '../formats/format';
import { LogBuilder } from '../log-builder';
import { dropped, type Treatment } from './changes';
import type { Draft } from './draft';
import { UNANSWERED } from './draft-rows';
import { questionsAsked } from './questions';
import { groupByStudent, simultaneousRows, sortSequence } from './sequences';
import { areCoarse, settleTimeUnit } from './time-unit';
import type { ImportedLog } from './types';

/** What was done to a row, in one byte. 0 is nothing. */
const REORDERED = 1;
const DUPLICATE = 2;
const MERGED = 3;
const TREATMENTS: Record<number, Treatment> = {
  [REORDERED]: { action: 'reordered', reason: "Not in the order of the student's times or row ids" },
  [DUPLICATE]: dropped('Duplicate of an earlier row with the same time or row id'),
  [MERGED]: { action: 'merged', reason: 'Another skill of the response on an earlier row' },
};

/** Turns a draft into a log: sorts each student's rows and, unless every row is kept, makes one row of each response. */
export function assemble(draft: Draft, { keepsEveryRow, timeUnit }: LogFormat): Omit<ImportedLog, 'report'> {
  const { rows, context, options } = draft;
  const { clockTimes, plainTimes } = settleTimes(draft);
  context.settleDurations();
  const sequences = groupByStudent(rows, draft.students.list.length);
  const skillLists = draft.skillCells.list.map((cell) => draft.skillsOf(cell));
  const changeCodes = new Uint8Array(rows.length);

  const keys = keepsEveryRow ? [rows.order] : [rows.time, rows.order];
  for (const sequence of sequences) sortSequence(sequence, keys, (row) => (changeCodes[row] = REORDERED));
  const histories = options.keepQuestions
    ? sequences.map((sequence) => sequence.filter((row) => rows.correct[row] !== UNANSWERED))
    : sequences;
  const needsUnit = plainTimes && !options.withoutContext;
  if (!keepsEveryRow) {
    if (needsUnit && areCoarse(draft, histories)) keepRepeats(draft);
    mergeResponses(draft, histories, skillLists, changeCodes);
  }
  reportChanges(draft, changeCodes);

  const isInLog = (row: number): boolean => changeCodes[row] !== DUPLICATE && changeCodes[row] !== MERGED;
  const keepsSplit = checkSplit(draft);
  const groups = context.groupsOf(sequences, draft.students.list);
  const { hasDetails } = context;
  const builder = new LogBuilder(rows.length);
  for (const [student, sequence] of histories.entries()) {
    builder.startStudent(draft.students.list[student], keepsSplit ? draft.parts[student] : undefined, groups[student]);
    if (hasDetails && clockTimes) context.withholdUnfinished(sequence.filter(isInLog), rows.time);
    for (const row of sequence) {
      if (!isInLog(row)) continue;
      const item = draft.items.list[rows.item[row]];
      const interaction = {
        skills: skillLists[rows.skill[row]],
        item,
        time: rows.time[row],
        correct: rows.correct[row],
      };
      builder.add(hasDetails ? context.withDetails(row, interaction) : interaction);
    }
  }
  const log = builder.finish(clockTimes);
  context.checkDetails(log);
  if (needsUnit) settleTimeUnit(log, draft, timeUnit);
  return options.keepQuestions ? { log, questions: questionsAsked(draft, sequences, keys, isInLog) } : { log };
}

function settleTimes(draft: Draft): { clockTimes: boolean; plainTimes: boolean } {
  const { rows, times, notes } = draft;
  const column = rows.time.subarray(0, rows.length);
  const { clockTimes, daysOnly, note } = times.settle(column, rows.hasClock);
  if (note) notes.add(note);
  const unknown = column.reduce((count, time) => count + Number(Number.isNaN(time)), 0);
  if (unknown === rows.length) rows.hasClock.fill(0);
  if (daysOnly) keepRepeats(draft);
  if (unknown > 0 && unknown < rows.length) {
    notes.add(`${countOf(unknown, 'row has', 'rows have')} no time. Each stays behind the student's previous row.`);
  }
  return { clockTimes, plainTimes: !clockTimes && unknown < rows.length };
}

/** Stops equal times from making rows one response. */
function keepRepeats({ rows, times, notes }: Draft): void {
  const period = times.unit === 'hours' ? 'hour' : times.unit === 'weeks' ? 'week' : 'day';
  rows.hasClock.fill(0);
  notes.add(
    `Times are whole ${period}s, so repeats within ${period === 'hour' ? 'an' : 'a'} ${period} count as practice.`,
  );
}

function mergeResponses(draft: Draft, sequences: Uint32Array[], skillLists: string[][], changeCodes: Uint8Array): void {
  const { rows } = draft;
  const hasNoItem = (group: number[]): boolean => draft.items.list[rows.item[group[0]]] === '';
  const disagrees = (group: number[]): boolean => group.some((row) => rows.correct[row] !== rows.correct[group[0]]);
  // One response cannot be both right and wrong, so such a time or row id belongs to a whole quiz or lesson.
  const timesAreShared =
    draft.items.list.includes('') &&
    sequences.some((sequence) =>
      [...simultaneousRows(sequence, rows)].some((group) => hasNoItem(group) && disagrees(group)),
    );
  if (timesAreShared) {
    draft.notes.add(
      'Right and wrong responses share a time or row id and have no item to tell them apart, so every row without an item counts as a response of its own.',
    );
  }

  const mergedLists = new Map<string, number>();
  const merge = ([first, ...copies]: number[]): void => {
    if (copies.length === 0) return;
    const skills = new Set(skillLists[rows.skill[first]]);
    for (const copy of copies) {
      const known = skills.size;
      for (const skill of skillLists[rows.skill[copy]]) skills.add(skill);
      changeCodes[copy] = skills.size > known ? MERGED : DUPLICATE;
      draft.context.mergeCopy(first, copy);
    }
    const key = JSON.stringify([...skills]);
    rows.skill[first] = mergedLists.get(key) ?? skillLists.push([...skills]) - 1;
    mergedLists.set(key, rows.skill[first]);
  };
  for (const sequence of sequences) {
    for (const group of simultaneousRows(sequence, rows)) {
      if (timesAreShared && hasNoItem(group)) continue;
      for (const correct of [0, 1]) merge(group.filter((row) => rows.correct[row] === correct));
    }
  }
}

function reportChanges({ files, rows }: Draft, changeCodes: Uint8Array): void {
  for (const [index, { firstRow, changes }] of files.entries()) {
    const end = files[index + 1]?.firstRow ?? rows.length;
    for (let row = firstRow; row < end; row++)
      if (changeCodes[row]) changes.add(TREATMENTS[changeCodes[row]], rows.line[row]);
  }
}

function checkSplit({ studentsInTwoParts, students, notes }: Draft): boolean {
  if (studentsInTwoParts.size === 0) return true;
  const names = someOf([...studentsInTwoParts].map((student) => students.list[student]));
  notes.add(`The files' own split is not used, because some students are in more than one part of it: ${names}.`);
  return false;
}
