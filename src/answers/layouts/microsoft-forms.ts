import type { HeadedTable } from '../headed-table';
import { findColumn, hasColumns } from '../../tables/header';
import { positionsOf } from '../cells';
import type { AnswerFormat } from '../format';
import { guessWideColumns, readWide, type WideColumns, wideLayout } from './wide';

const POINTS_OR_FEEDBACK = /^(?:points|feedback) [-–] /i;

function columnsOf(table: HeadedTable): WideColumns {
  const header = table.header.cells;
  // "ID" numbers the response, not the student.
  const serial = findColumn(header, 'id');
  const ignored = positionsOf(header, (heading, position) => position === serial || POINTS_OR_FEEDBACK.test(heading));
  return guessWideColumns(table, { ignored });
}

export const microsoftForms: AnswerFormat = {
  title: 'Microsoft Forms',
  recognises: (header) => hasColumns(header, 'start time', 'completion time'),
  read: (table) => readWide(table, columnsOf(table)),
  layout: (table) => wideLayout(columnsOf(table)),
};
