// A table of questions and their references, with no students.
import { areDistinct } from '../../common/group-by';
import { findColumn, hasAnyColumn } from '../../tables/header';
import { cellAt } from '../../tables/table';
import { firstAmountIn, skillsIn } from '../cells';
import { notesOnColumns } from '../columns/column-notes';
import { COLUMN_NAMES } from '../columns/long-columns';
import { distinctLabels, POINTS_NAMES, SKILL_NAMES } from '../columns/other-columns';
import { findStudentColumns } from '../columns/student-columns';
import { type AnswerFormat, newQuestion } from '../format';
import type { HeadedTable } from '../headed-table';
import { ONLY_A_LABEL } from '../questions/link-questions';
import { ID_NAMES, listQuestions, TEXT_NAMES } from '../questions/questions-file';
import { referenceColumns } from '../questions/references';

const namesStudents = (header: string[]): boolean =>
  Object.keys(findStudentColumns(header)).some((role) => role !== 'serial');

/** Whether a table of questions and answers is a key: it has no students, and no question comes twice. */
export function isAnswerKey({ header: { cells: header }, rows }: HeadedTable): boolean {
  if (namesStudents(header) || referenceColumns(header).length > 0) return false;
  const question = findColumn(header, ...COLUMN_NAMES.questionId, ...COLUMN_NAMES.question);
  return (
    hasAnyColumn(header, 'answer', 'answers') && areDistinct(rows.map(({ cells }) => cellAt(cells, question).trim()))
  );
}

export const questionList: AnswerFormat = {
  title: 'Questions',
  traits: { isList: true },
  recognises(header) {
    if (namesStudents(header)) return false;
    if (referenceColumns(header).length > 0) return hasAnyColumn(header, ...ID_NAMES, ...TEXT_NAMES);
    return hasAnyColumn(header, 'question', 'question text', 'question id');
  },
  read(table) {
    const { questions, columns, notes } = listQuestions(table);
    const points = findColumn(table.header.cells, ...POINTS_NAMES, 'points', 'marks', 'max', 'maximum', 'pts');
    const skills = findColumn(table.header.cells, ...SKILL_NAMES);
    const labelFor = distinctLabels();
    return {
      questions: questions.map(({ id, text, references, kind, rows }) =>
        newQuestion(labelFor(id || text), {
          listedId: id || (ONLY_A_LABEL.test(text) ? text : undefined),
          text: ONLY_A_LABEL.test(text) ? '' : text,
          references,
          ...(kind && { listedKind: kind }),
          points: firstAmountIn(rows, points),
          skills: [...new Set(rows.flatMap(({ cells }) => skillsIn(cellAt(cells, skills))))],
        }),
      ),
      attempts: [],
      notes: [...notesOnColumns(table, { ...columns, points, skills }), ...notes],
    };
  },
};
