/** Rows that only a name or only a number ties together may be two attempts, or two students. */
import { groupBy } from '../../common/group-by';
import { columnKey } from '../../tables/header';
import type { Attempt } from '../format';
import { lineOf } from '../notes';
import type { Identity } from './identity';

export interface FileRow {
  file: string;
  attempt: Attempt;
  /** The questions that the row is for, as positions among those of all the files. A roster's rows share a negative one. */
  slots: number[];
  /** Which of the student's attempts this is, where the file counts them. */
  number?: number;
}

/** Rows that may be another student's than the first part's. `presumed` says that they more likely are not. */
export interface Part {
  rows: FileRow[];
  reason: string;
  presumed: boolean;
}

/** With more rows than this for one question, a name is that of someone who practises. */
const MOST_NAMESAKES = 6;
const LONGEST_QUOTE = 40;

const textOf = ({ attempt }: FileRow): string => [...attempt.answers.values()].join('; ').replace(/\s+/g, ' ').trim();

function describe(row: FileRow): string {
  const text = textOf(row);
  const quote = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
  return lineOf({ file: row.file, line: row.attempt.line }) + (quote && ` ("${quote}")`);
}

/** A table that numbers attempts has said whose they are, and a row that is in two files is one row. */
function isExplained(a: FileRow, b: FileRow): boolean {
  const numbers = [a.number, b.number];
  return (!numbers.includes(undefined) && numbers[0] !== numbers[1]) || (a.file !== b.file && textOf(a) === textOf(b));
}

/** A column headed "Section" may also divide the paper, but then no question comes in two sections. */
function bySection(rows: FileRow[]): FileRow[][] {
  const first = rows.find(({ attempt }) => attempt.section)?.attempt.section ?? '';
  const sections = [...groupBy(rows, ({ attempt }) => columnKey(attempt.section || first)).values()];
  const slots = sections.flatMap((section) => [...new Set(section.flatMap((row) => row.slots))]);
  return new Set(slots).size < slots.length ? sections : [rows];
}

/** The first row for each question, then the second, and so on. `rival` is an earlier row for the same question. */
function byTurn(rows: FileRow[]): { rows: FileRow[]; rival?: FileRow }[] {
  const turns: { rows: FileRow[]; rival?: FileRow; taken: Map<number, FileRow> }[] = [];
  for (const row of rows) {
    const rivals = turns.map(({ taken }) =>
      row.slots.map((slot) => taken.get(slot)).find((other) => other && !isExplained(row, other)),
    );
    const free = rivals.indexOf(undefined);
    const turn = turns[free < 0 ? turns.push({ rows: [], rival: rivals[0], taken: new Map() }) - 1 : free];
    if (turns.length > MOST_NAMESAKES) return [{ rows }];
    turn.rows.push(row);
    for (const slot of row.slots) turn.taken.set(slot, row);
  }
  return turns;
}

/** Those of a student's rows that may be someone else's. */
export function doubtfulParts({ name, number, ...trusted }: Identity, rows: FileRow[]): Part[] {
  if (rows.length < 2 || Object.values(trusted).some(Boolean) || (name && number)) return [];
  const [own, ...others] = bySection(rows);
  const sectionOf = (part: FileRow[]): string => `"${part.find(({ attempt }) => attempt.section)?.attempt.section}"`;
  const ofOtherSections = others.map((part) => ({
    rows: part,
    reason: `The ${name ? 'name' : 'student number'} is the same, but one is in ${sectionOf(own)} and the other in ${sectionOf(part)}.`,
    presumed: false,
  }));
  const ofLaterTurns = (name ? [own, ...others] : []).flatMap(byTurn).flatMap(({ rows: part, rival }) => {
    if (!rival) return [];
    // Without times, nothing speaks of a second attempt, and taking it for one would drop an answer.
    const presumed = [part[0], rival].every(({ attempt }) => attempt.time || attempt.unfinished);
    return { rows: part, reason: `Only the name ties ${describe(part[0])} to ${describe(rival)}.`, presumed };
  });
  return [...ofOtherSections, ...ofLaterTurns];
}
