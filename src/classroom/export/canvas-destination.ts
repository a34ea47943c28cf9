import type { HeadedTable } from '../../answers/headed-table';
import { canvasGradebook, pointsPossibleRow } from '../../answers/layouts/canvas/gradebook';
import { Refusal } from '../../common/refusal';
import { columnKey, findColumn } from '../../tables/header';
import { cellAt, type Row } from '../../tables/table';
import { type Destination, numberExampleOf, readPoints, writePoints } from './destination';
import type { EditableCsv } from './editable-csv';
import { escapeFormula } from './escapes';
import type { GradebookPreview } from './types';

/** Canvas ignores a column with these words when it imports. */
const COMPUTED = /(?:Current|Final|Override) (?:Score|Points|Grade|Status)/;
const ASSIGNMENT_ID = /\s*[(（]\d+[)）]\s*$/;
const STUDENT_COLUMNS =
  /^(?:student|lastname,firstname),id,(?:sisuserid,)?(?:sisloginid,)?(?:integrationid,)?(?:rootaccount,)?section\b/;

interface ColumnRequest {
  /** A position, or the title of a new column. Without it, the one column that has the assignment's `name`. */
  column?: number | string;
  name: string;
  maximum: number;
}

/** A teacher's own column, such as "Notes", has neither an id nor points. */
function assignmentColumns(header: string[], possible?: Row): GradebookPreview['columns'] {
  const section = findColumn(header, 'section') ?? 0;
  return header.flatMap((title, position) => {
    const takesMarks = ASSIGNMENT_ID.test(title) || readPoints(possible?.cells[position] ?? '') !== null;
    return position > section && takesMarks && !COMPUTED.test(title) ? { position, title } : [];
  });
}

function columnsTitled(columns: GradebookPreview['columns'], wanted: string): GradebookPreview['columns'] {
  return columns.filter(({ title }) => columnKey(title.replace(ASSIGNMENT_ID, '')) === columnKey(wanted));
}

function checkNewTitle(title: string, header: string[]): void {
  if (COMPUTED.test(title)) throw new Refusal(`Canvas ignores a column called "${title}". Give it another title.`);
  if (ASSIGNMENT_ID.test(title)) {
    throw new Refusal(`Canvas would read the end of "${title}" as an assignment's id. Remove the brackets.`);
  }
  if (header.some((other) => other.replace(ASSIGNMENT_ID, '') === title)) {
    throw new Refusal(`The gradebook already has a column called "${title}". Choose it, or give another title.`);
  }
}

/** Adds the column to the file if it is a new one. */
export function canvasDestination(csv: EditableCsv, table: HeadedTable, request: ColumnRequest): Destination {
  const header = table.header.cells;
  if (!STUDENT_COLUMNS.test(header.map(columnKey).join())) {
    throw new Refusal(
      `Canvas would refuse ${table.name}, because its columns no longer run from "Student" and "ID" to "Section". Export the gradebook again.`,
    );
  }
  const possible = pointsPossibleRow(table);
  const columns = assignmentColumns(header, possible);
  const sameNamed = columnsTitled(columns, request.name);
  const column = request.column ?? (sameNamed.length === 1 ? sameNamed[0].position : null);

  let markColumn = typeof column === 'number' ? column : null;
  let maximum = cellAt(possible?.cells ?? [], markColumn);
  const numberExample = numberExampleOf(
    maximum,
    table.rows.flatMap(({ cells }) => columns.map(({ position }) => cellAt(cells, position))),
  );
  if (typeof column === 'string') {
    checkNewTitle(column, header);
    markColumn = csv.rows.reduce((widest, { cells }) => Math.max(widest, cells.length), 0);
    maximum = writePoints(request.maximum, numberExample);
    for (const row of table.rows) csv.set(row, markColumn, row === possible ? maximum : '');
    csv.set(table.header, markColumn, escapeFormula(column));
  } else if (column !== null && !columns.some(({ position }) => position === column)) {
    throw new Refusal(`Column ${column + 1} of ${table.name} is not an assignment's. Choose another.`);
  }

  return {
    system: 'Canvas',
    columns,
    column,
    scale: [],
    uploadNote: null,
    hasAssignmentName: sameNamed.some(({ position }) => position === column),
    students: canvasGradebook.read(table).attempts,
    markColumn,
    feedbackColumn: null,
    maximum,
    numberExample,
    reasonToKeep({ cells }) {
      const existing = cellAt(cells, markColumn).trim().toUpperCase();
      if (existing === 'N/A') return 'not-assigned';
      return existing === 'EX' || existing === 'EXCUSED' ? 'excused' : null;
    },
  };
}
