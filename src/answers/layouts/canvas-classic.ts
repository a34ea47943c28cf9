import { amountIn, isBlank, positionsOf } from '../cells';
import { findColumn } from '../../tables/header';
import { cellAt } from '../../tables/table';
import { type AnswerFormat, questionWith } from '../format';
import { distinctLabels } from '../columns/other-columns';
import { canvasAttemptReader } from './canvas-students';

const QUESTION = /^(\d+):(.*)$/s;

/** A question is followed by a column that is headed by its points and holds the scores. */
const pointsAfter = (header: string[], at: number): number | null => amountIn(cellAt(header, at + 1));

/** Either sign will do, since a teacher may have reworded a heading or removed the scores. */
const questionColumns = (header: string[]): number[] =>
  positionsOf(
    header,
    (heading, at) => QUESTION.test(heading) || (/\p{L}/u.test(heading) && pointsAfter(header, at) !== null),
  );

export const canvasClassic: AnswerFormat = {
  title: 'Canvas quiz (student analysis)',
  recognises: (header) =>
    header.some((heading, at) => QUESTION.test(heading.trim()) && pointsAfter(header, at) !== null) &&
    findColumn(header, 'id', 'section id', 'submitted', 'n correct') !== null,
  read({ header: { cells: header }, rows }) {
    const columns = questionColumns(header);
    const attemptIn = canvasAttemptReader(header, rows);
    const scored = columns.map(
      (column) =>
        pointsAfter(header, column) !== null &&
        rows.every(({ cells }) => isBlank(cellAt(cells, column)) || !isBlank(cellAt(cells, column + 1))),
    );
    const labelFor = distinctLabels();
    return {
      questions: columns.map((column) => {
        const [, id = header[column], text = id] = QUESTION.exec(header[column].trim()) ?? [];
        return questionWith(labelFor(id), { text: text.trim(), points: pointsAfter(header, column) });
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
