import { COLUMN_NAMES } from '../columns/long-columns';
import type { HeadedTable } from '../headed-table';
import { ONLY_A_NAME } from '../questions/link-questions';
import { ID_NAMES, listQuestions, TEXT_NAMES } from '../questions/questions-file';
import { referenceColumns } from '../questions/references';
import { findColumn } from '../../tables/header';
import { cellAt } from '../../tables/table';
import { amountIn, skillsIn } from '../cells';
import { type AnswerFormat, questionWith } from '../format';
import { distinctLabels, POINTS_NAMES, SKILL_NAMES } from '../columns/other-columns';
import { notesOnColumns } from '../columns/column-notes';
import { findStudentColumns } from '../columns/student-columns';

const namesStudents = (header: string[]): boolean =>
  Object.keys(findStudentColumns(header)).some((role) => role !== 'serial');

/** A table of questions and answers, with no students, in which no question comes twice. */
export function isAnswerKey({ header: { cells: header }, rows }: HeadedTable): boolean {
  if (namesStudents(header) || referenceColumns(header).length > 0) return false;
  const question = findColumn(header, ...COLUMN_NAMES.questionId, ...COLUMN_NAMES.question);
  const distinct = new Set(rows.map(({ cells }) => cellAt(cells, question).trim()));
  return findColumn(header, 'answer', 'answers') !== null && distinct.size === rows.length;
}

export const questionList: AnswerFormat = {
  title: 'Questions',
  recognises(header) {
    const describes = (names: string[]): boolean => findColumn(header, ...names) !== null;
    if (namesStudents(header)) return false;
    if (referenceColumns(header).length > 0) return describes([...ID_NAMES, ...TEXT_NAMES]);
    return describes(['question', 'question text', 'question id']);
  },
  read(table) {
    const { questions, columns, notes } = listQuestions(table);
    const points = findColumn(table.header.cells, ...POINTS_NAMES, 'points', 'marks', 'max', 'maximum', 'pts');
    const skills = findColumn(table.header.cells, ...SKILL_NAMES);
    const labelFor = distinctLabels();
    return {
      questions: questions.map(({ id, text, references, rows }) =>
        questionWith(labelFor(id || text), {
          listedId: id || (ONLY_A_NAME.test(text) ? text : undefined),
          text: ONLY_A_NAME.test(text) ? '' : text,
          references,
          points: rows.map(({ cells }) => amountIn(cellAt(cells, points))).find((amount) => amount !== null) ?? null,
          skills: [...new Set(rows.flatMap(({ cells }) => skillsIn(cellAt(cells, skills))))],
        }),
      ),
      attempts: [],
      notes: [...notesOnColumns(table, { ...columns, points, skills }), ...notes],
    };
  },
};
