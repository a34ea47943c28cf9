import { isBlank, positionsOf } from '../cells';
import { columnKey } from '../../tables/header';
import { cellAt } from '../../tables/table';
import { type AnswerFormat, questionWith } from '../format';
import { htmlText } from '../html-text';
import { distinctLabels } from '../columns/other-columns';
import { canvasAttemptReader } from './canvas-students';

/** A tool that saves the file again may number the repeated headings, as in "ItemID.1". */
const isHeaded = (heading: string, key: string): boolean => columnKey(heading).replace(/\d+$/, '') === key;

/** Five columns for each question: ItemID, ItemType, the answer under the question's text, EarnedPoints and Status. */
const answerColumns = (header: string[]): number[] =>
  positionsOf(header, (_, at) => isHeaded(cellAt(header, at - 2), 'itemid') && isHeaded(header[at - 1], 'itemtype'));

export const canvasNewQuizzes: AnswerFormat = {
  title: 'Canvas New Quizzes (student analysis)',
  recognises: (header) => answerColumns(header).some((at) => isHeaded(cellAt(header, at + 1), 'earnedpoints')),
  read({ header: { cells: header }, rows }) {
    const columns = answerColumns(header);
    const attemptIn = canvasAttemptReader(
      header.map((heading, position) => (columns.includes(position) ? '' : heading)),
      rows,
    );
    const ids = columns.map((column) => rows.map(({ cells }) => cellAt(cells, column - 2).trim()).find(Boolean));
    const labelFor = distinctLabels();
    return {
      questions: columns.map((column, question) => {
        const text = htmlText(header[column]).trim();
        return questionWith(labelFor(ids[question] ?? (text || `Question ${question + 1}`)), { text });
      }),
      attempts: rows.map((row) => {
        // A question drawn from a bank has no id for those who did not get it.
        const answers = columns.flatMap((column, question) =>
          ids[question] && isBlank(cellAt(row.cells, column - 2) + cellAt(row.cells, column))
            ? []
            : [[question, htmlText(cellAt(row.cells, column))] as const],
        );
        return { ...attemptIn(row), answers: new Map(answers) };
      }),
      notes: [],
    };
  },
};
