import { someOf } from '../../common/words';
import { amountIn, isBlank, positionsOf } from '../cells';
import type { HeadedTable } from '../headed-table';
import { notesOnRows } from '../notes';
import { ONLY_A_NAME } from '../questions/link-questions';
import { distinctReferences } from '../questions/references';
import { cellAt, type Row } from '../../tables/table';
import { bestIdentifier } from '../students/identifiers';
import { type AnswerFormat, type Attempt, questionWith, type Reading } from '../format';
import { isOddRow } from '../odd-rows';
import { distinctLabels, findAttemptColumn, findTimeColumn, isBookkeeping } from '../columns/other-columns';
import {
  findStudentColumns,
  identityIn,
  layoutOfColumns,
  positionsIn,
  settleStudentColumns,
  type StudentColumns,
} from '../columns/student-columns';
import type { TableLayout } from '../types';

/** "Q1 spoon (2)", or "Why? [3 marks]". */
const POINTS_IN_HEADING = /\s[([]\s*\/?(\d{1,2}(?:[.,]\d+)?)\s*(?:marks?|points?|pts?)?\s*[)\]]$/i;
const ABSENT = /^(?:absent|abs)\.?$/i;
const KEY_ROW = /^(?:(?:answer )?key|(?:reference|(?:model|correct|right) answer)s?):?$/i;
const POINTS_ROW = /^(?:(?:max(?:imum)?\.? )?(?:points|marks)(?: possible)?|out of):?$/i;

export interface WideColumns {
  students: StudentColumns;
  questions: number[];
  time?: number;
  /** Columns that have something in them and no use. */
  unread?: number[];
}

/** Every column is a question unless its heading says otherwise, or `sure` does. */
export function guessWideColumns(
  { header, rows }: HeadedTable,
  sure: { ignored?: number[]; questions?: number[] } = {},
): WideColumns {
  const { ignored = [], questions: certain = [] } = sure;
  const open = header.cells.map((heading, at) => (ignored.includes(at) || certain.includes(at) ? '' : heading));
  const found = findStudentColumns(open);
  const time = findTimeColumn(open);
  const used = [...ignored, ...positionsIn(found), time, findAttemptColumn(open)];
  const rest = positionsOf(header.cells, (_, position) => certain.includes(position) || !used.includes(position));
  const questions = rest.filter((position) => certain.includes(position) || !isBookkeeping(header.cells[position]));
  const unread = rest.filter((at) => !questions.includes(at) && rows.some(({ cells }) => !isBlank(cellAt(cells, at))));
  return { students: settleStudentColumns(found, rows), questions, time, unread };
}

/** Reads one row for each attempt and one column for each question. `worth` gives points by column. */
export function readWide(table: HeadedTable, columns: WideColumns, worth: (number | null)[] = []): Reading {
  const { name, header } = table;
  const { students, time, unread = [] } = columns;
  const titled = (pattern: RegExp): Row[] =>
    table.rows.filter(({ cells }) => {
      const identity = identityIn(cells, students);
      return pattern.test(identity.name || bestIdentifier(identity));
    });
  const [keys, maximums] = [KEY_ROW, POINTS_ROW].map(titled);
  const notStudents = new Set([...keys, ...maximums]);

  const labelFor = distinctLabels();
  const questions = columns.questions.map((column) => {
    const heading = header.cells[column].trim() || `Column ${column + 1}`;
    const text = heading.replace(POINTS_IN_HEADING, '').trim();
    const written = POINTS_IN_HEADING.exec(heading)?.[1] ?? cellAt(maximums[0]?.cells ?? [], column);
    return questionWith(labelFor(heading), {
      text: ONLY_A_NAME.test(text) ? '' : text,
      points: worth[column] ?? amountIn(written),
      references: distinctReferences(keys.map(({ cells }) => cellAt(cells, column))),
    });
  });

  const attempt = findAttemptColumn(header.cells);
  const attempts = table.rows
    .filter((row) => !notStudents.has(row))
    .map(({ line, cells }): Attempt => {
      const texts = columns.questions.map((column) => cellAt(cells, column).trim());
      const written = texts.some((text) => !isBlank(text) && !ABSENT.test(text));
      // Only a time shows that an empty row was handed in.
      const handedIn = written || (!isBlank(cellAt(cells, time)) && !cells.some((cell) => ABSENT.test(cell.trim())));
      return {
        line,
        identity: identityIn(cells, students),
        answers: new Map(handedIn ? texts.entries() : []),
        number: amountIn(cellAt(cells, attempt)) ?? undefined,
        time: cellAt(cells, time),
      };
    });

  const empty = attempts.filter((row) => questions.length > 0 && row.answers.size === 0 && !isOddRow(row));
  const unreadNames = unread.map((column) => header.cells[column].trim() || `Column ${column + 1}`);
  const notes = [
    ...(unread.length > 0 ? [`Not read as questions in ${name}: ${someOf(unreadNames, 12)}.`] : []),
    ...notesOnRows(name, keys, 'read as the references'),
    ...notesOnRows(name, maximums, 'read as the points'),
    ...notesOnRows(name, empty, 'no answers, so counted as absent'),
  ];
  return { questions, attempts, notes };
}

export function wideLayout({ students, time, questions }: WideColumns): TableLayout {
  return { shape: 'wide', ...layoutOfColumns(students), time, questions };
}

export const wide: AnswerFormat = {
  title: 'Table with one row per student',
  recognises: (header) => positionsIn(findStudentColumns(header)).length > 0,
  read: (table) => readWide(table, guessWideColumns(table)),
};
