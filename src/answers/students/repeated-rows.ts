// Rows that share only a name, or only a number, may be two attempts or two students. This finds the doubtful ones.
import { groupBy } from '../../common/group-by';
import { columnKey } from '../../tables/header';
import type { Attempt } from '../format';
import { lineOf } from '../notes';
import type { Identity } from './identity';

export interface FileRow {
  file: string;
  attempt: Attempt;
  /** The questions that the row is for, as positions among those of all the files. A roster's rows share a negative one. */
  questions: number[];
  /** Which of the student's attempts this is, where the file counts them. */
  number?: number;
}

/** Rows that may belong to a second student. `presumed` says that they are more likely the same student's. */
interface DoubtfulRows {
  rows: FileRow[];
  reason: string;
  presumed: boolean;
}

/** More rows than this for one question are one student practising, and not namesakes. */
const MOST_NAMESAKES = 6;
const LONGEST_QUOTE = 40;

const textOf = ({ attempt }: FileRow): string => [...attempt.answers.values()].join('; ').replace(/\s+/g, ' ').trim();

function describeRow(row: FileRow): string {
  const text = textOf(row);
  const quote = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
  return lineOf({ file: row.file, line: row.attempt.line }) + (quote && ` ("${quote}")`);
}

/** Whether two rows for one question are plainly one student's: numbered attempts, or the same row in two files. */
function isPlainlyOneStudent(a: FileRow, b: FileRow): boolean {
  const numbers = [a.number, b.number];
  return (!numbers.includes(undefined) && numbers[0] !== numbers[1]) || (a.file !== b.file && textOf(a) === textOf(b));
}

/** A column headed "Section" may also divide the paper, but then no question comes in two sections. */
function bySection(rows: FileRow[]): FileRow[][] {
  const first = rows.find(({ attempt }) => attempt.section)?.attempt.section ?? '';
  const sections = [...groupBy(rows, ({ attempt }) => columnKey(attempt.section || first)).values()];
  const questions = sections.flatMap((section) => [...new Set(section.flatMap((row) => row.questions))]);
  return new Set(questions).size < questions.length ? sections : [rows];
}

/** Splits rows into the first for each question, the second, and so on. `earlier` is a row that a round repeats. */
function byRound(rows: FileRow[]): { rows: FileRow[]; earlier?: FileRow }[] {
  const rounds: { rows: FileRow[]; earlier?: FileRow; taken: Map<number, FileRow> }[] = [];
  for (const row of rows) {
    const clashes = rounds.map(({ taken }) =>
      row.questions.map((question) => taken.get(question)).find((other) => other && !isPlainlyOneStudent(row, other)),
    );
    const free = clashes.indexOf(undefined);
    const round = rounds[free < 0 ? rounds.push({ rows: [], earlier: clashes[0], taken: new Map() }) - 1 : free];
    if (rounds.length > MOST_NAMESAKES) return [{ rows }];
    round.rows.push(row);
    for (const question of row.questions) round.taken.set(question, row);
  }
  return rounds;
}

/** Those of a student's rows that may be someone else's. */
export function doubtfulRows({ name, number, login, email, canvasId }: Identity, rows: FileRow[]): DoubtfulRows[] {
  if (rows.length < 2 || login || email || canvasId || (name && number)) return [];
  const [own, ...others] = bySection(rows);
  const sectionOf = (part: FileRow[]): string => `"${part.find(({ attempt }) => attempt.section)?.attempt.section}"`;
  const ofOtherSections = others.map((part) => ({
    rows: part,
    reason: `The ${name ? 'name' : 'student number'} is the same, but one is in ${sectionOf(own)} and the other in ${sectionOf(part)}.`,
    presumed: false,
  }));
  const ofLaterRounds = (name ? [own, ...others] : []).flatMap(byRound).flatMap(({ rows: part, earlier }) => {
    if (!earlier) return [];
    // Without times there is no sign of a second attempt, and presuming one would drop an answer.
    const presumed = [part[0], earlier].every(({ attempt }) => attempt.time || attempt.unfinished);
    return { rows: part, reason: `Only the name ties ${describeRow(part[0])} to ${describeRow(earlier)}.`, presumed };
  });
  return [...ofOtherSections, ...ofLaterRounds];
}
