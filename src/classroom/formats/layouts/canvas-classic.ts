import { isBlank } from '../../../grading/answers/answer-record';
import { findColumn } from '../../../tables/header';
import { cellAt } from '../../../tables/table';
import { amountIn, positionsOf } from '../cells';
import { type AnswerFormat, questionWith } from '../format';
import { canvasAttemptReader } from './canvas-students';

const QUESTION = /^(\d+):(.*)$/s;

/** Each is followed by a column that is headed by its points and holds the scores. */
const questionColumns = (header: string[]): number[] =>
  positionsOf(header, (heading, at) => QUESTION.test(heading) && amountIn(cellAt(header, at + 1)) !== null);

export const canvasClassic: AnswerFormat = {
  title: 'Canvas quiz (student analysis)',
  recognises: (header) =>
    questionColumns(header).length > 0 && findColumn(header, 'id', 'section id', 'submitted', 'n correct') !== null,
  read({ header: { cells: header }, rows }) {
    const columns = questionColumns(header);
    const attemptIn = canvasAttemptReader(header, rows);
    const scored = columns.map((column) =>
      rows.every(({ cells }) => isBlank(cellAt(cells, column)) || !isBlank(cellAt(cells, column + 1))),
    );
    return {
      questions: columns.map((column) => {
        const [, id, text] = QUESTION.exec(header[column].trim()) ?? [];
        return questionWith(id, { text: text.trim(), points: amountIn(header[column + 1]) });
      }),
      // The newest attempt comes first.
      attempts: rows.toReversed().map((row) => {
        // A question drawn from a group has neither answer nor score for those who did not get it.
        const answers = columns.flatMap((column, question) =>
          scored[question] && isBlank(cellAt(row.cells, column + 1))
            ? []
            : [[question, cellAt(row.cells, column)] as const],
        );
        return { ...attemptIn(row), answers: new Map(answers) };
      }),
      notes: [],
    };
  },
};
