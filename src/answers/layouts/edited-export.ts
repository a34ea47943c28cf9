import { hasColumns } from '../../tables/header';
import { UnclearColumns } from '../columns/column-notes';
import type { AnswerFormat } from '../format';
import { saysResponse } from './moodle/words';
import { withoutNumber } from './numbered-questions';

/** Moodle's "Grade/10.00", in any language. */
const MOODLE_GRADE = /\/\d+[.,]\d\d$/;
/** Canvas's "101: Why?", or the points that follow it. */
const CANVAS_QUESTION = /^\d+(?::|\.\d+$)/;

export const columnsMoved = (file: string): UnclearColumns =>
  new UnclearColumns(
    `${file} looks like an export whose columns were moved or removed. Choose the columns, or import the original.`,
  );

/**
 * An export whose columns were moved or removed, so that its layout no longer fits. Read as a plain table, it would
 * have the system's own columns for questions.
 */
export const editedExport: AnswerFormat = {
  title: 'Edited export',
  recognises: (header) =>
    (header.some((heading) => MOODLE_GRADE.test(heading)) && header.map(withoutNumber).some(saysResponse)) ||
    (hasColumns(header, 'section id') && header.some((heading) => CANVAS_QUESTION.test(heading))) ||
    hasColumns(header, 'online text') ||
    hasColumns(header, 'item type', 'earned points') ||
    hasColumns(header, 'q type', 'answer match'),
  read({ name }) {
    throw columnsMoved(name);
  },
};
