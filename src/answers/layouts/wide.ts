// A plain table with a row for each student and a column for each question.
import { cellAt, exactCells, type Row } from '../../tables/table';
import { amountIn, isBlank } from '../cells';
import { notesOnColumns, unclearColumns } from '../columns/column-notes';
import { POINTS_IN_HEADING } from '../columns/heading-words';
import { distinctLabels } from '../columns/other-columns';
import { findStudentColumns, identityIn, layoutOfColumns, positionsIn } from '../columns/student-columns';
import { guessWideColumns, type WideColumns } from '../columns/wide-columns';
import { type AnswerFormat, type Attempt, type FileContents, newQuestion } from '../format';
import type { HeadedTable } from '../headed-table';
import { notesOnRows } from '../notes';
import { isNonStudentRow } from '../non-student-rows';
import { ONLY_A_LABEL } from '../questions/link-questions';
import { distinctReferences } from '../questions/references';
import { bestIdentifier } from '../students/identifiers';
import type { TableLayout } from '../types';

const ABSENT = /^(?:absent|abs)\.?$/i;
export const KEY_ROW = /^(?:(?:answer )?key|(?:reference|(?:model|correct|right) answer)s?):?$/i;
const POINTS_ROW = /^(?:(?:max(?:imum)?\.? )?(?:points|marks)(?: possible)?|out of):?$/i;

/** Reads one row for each attempt and one column for each question. `points` gives their points by column. */
export function readWide(table: HeadedTable, columns: WideColumns, points: (number | null)[] = []): FileContents {
  const { name, header } = table;
  const { students, section, time, attempt, unclear = [] } = columns;
  if (unclear.length > 0) throw unclearColumns(table, unclear);
  const rows = table.rows.map((row) => ({ ...row, identity: identityIn(row.cells, students) }));
  const rowsNamed = (pattern: RegExp): Row[] =>
    rows.filter(({ identity }) => pattern.test(identity.name || bestIdentifier(identity)));
  const keys = rowsNamed(KEY_ROW);
  const maximums = rowsNamed(POINTS_ROW);
  const notStudents = new Set([...keys, ...maximums]);

  const labelFor = distinctLabels();
  const questions = columns.questions.map((column) => {
    const heading = header.cells[column].trim() || `Column ${column + 1}`;
    const text = heading.replace(POINTS_IN_HEADING, '').trim();
    const written = POINTS_IN_HEADING.exec(heading)?.[1] ?? cellAt(maximums[0]?.cells ?? [], column);
    return newQuestion(labelFor(heading), {
      text: ONLY_A_LABEL.test(text) ? '' : text,
      points: points[column] ?? amountIn(written),
      references: distinctReferences(keys.map(({ cells }) => cellAt(cells, column))),
    });
  });

  const attempts = rows
    .filter((row) => !notStudents.has(row))
    .map((row): Attempt => {
      const { line, cells, identity } = row;
      const texts = columns.questions.map((column) => cellAt(cells, column).trim());
      const written = texts.some((text) => !isBlank(text) && !ABSENT.test(text));
      // An empty row counts as handed in only if it has a time.
      const handedIn = written || (!isBlank(cellAt(cells, time)) && !cells.some((cell) => ABSENT.test(cell.trim())));
      return {
        line,
        identity,
        answers: new Map(handedIn ? texts.entries() : []),
        number: amountIn(cellAt(cells, attempt)) ?? undefined,
        time: cellAt(exactCells(row), time),
        section: cellAt(cells, section).trim(),
      };
    });

  const empty = attempts.filter((row) => questions.length > 0 && row.answers.size === 0 && !isNonStudentRow(row));
  const notes = [
    ...notesOnColumns(table, { student: positionsIn(students), section, time, attempt }, columns.questions),
    ...notesOnRows(name, keys, 'read as the references'),
    ...notesOnRows(name, maximums, 'read as the points'),
    ...notesOnRows(name, empty, 'no answers, so counted as absent'),
  ];
  return { questions, attempts, notes };
}

export function wideLayout({ students, section, time, attempt, questions }: WideColumns): TableLayout {
  return { shape: 'wide', ...layoutOfColumns(students), section, time, attempt, questions };
}

export const wideTable: AnswerFormat = {
  title: 'Table with one row per student',
  recognises: (header) => positionsIn(findStudentColumns(header)).length > 0,
  read: (table) => readWide(table, guessWideColumns(table)),
  layout: (table) => wideLayout(guessWideColumns(table)),
};
