import { Refusal } from '../../common/refusal';
import type { HeadedTable } from '../headed-table';
import type { Reading } from '../format';
import { columnsOfLayout, findStudentColumns, type StudentColumns } from '../columns/student-columns';
import type { TableLayout } from '../types';
import { guessLongColumns, readLong } from './long';
import { readWide } from './wide';

/** Reads a table as the user says that it is laid out. */
export function readChosen(table: HeadedTable, layout: TableLayout): Reading {
  const { name, header } = table;
  const positions = Object.values(layout)
    .flat()
    .filter((value) => typeof value === 'number');
  const missing = positions.find((position) => !(position in header.cells));
  if (missing !== undefined) throw new Refusal(`${name} has no column ${missing + 1}. Choose its columns again.`);
  const twice = positions.find((position, at) => positions.indexOf(position) !== at);
  if (twice !== undefined) {
    throw new Refusal(`The column "${header.cells[twice]}" of ${name} was chosen for two things. Choose one of them.`);
  }

  const students = { ...columnsOfLayout(layout), ...splitName(header.cells, layout, positions) };
  if (layout.shape === 'wide') return readWide(table, { students, questions: layout.questions, time: layout.time });
  const { answer, question, reference, time } = layout;
  // A mapper has one place for the question and one for the reference. Their other columns come along.
  const guess = guessLongColumns(table);
  const questionId = question === guess.question && question !== undefined ? guess.questionId : undefined;
  const references = reference === guess.references[0] ? guess.references : [reference ?? []].flat();
  return readLong(table, { students, answer, question, questionId, references, time });
}

/** Choosing either half of a name that is kept in two columns chooses both. */
function splitName(header: string[], { name }: TableLayout, chosen: number[]): StudentColumns {
  const { first = [], last = [] } = findStudentColumns(header);
  const taken = [...first, ...last].filter((position) => chosen.includes(position));
  return taken.length === 1 && taken[0] === name ? { name: [], first, last } : {};
}
