import { Refusal } from '../../common/refusal';
import { amountIn, isBlank, skillsIn, textKey } from '../cells';
import { notesOnRows, type Place } from '../notes';
import { absenceReader, cellReader, COLUMN_NAMES, hasRowPerAnswer } from '../marked/answer-table';
import type { HeadedTable } from '../headed-table';
import { ONLY_A_NAME } from '../questions/link-questions';
import { sharedId } from '../questions/questions-file';
import { MARK_COLUMNS } from '../marked/read-answer-sheet';
import { distinctReferences, referenceColumns } from '../questions/references';
import { findColumn } from '../../tables/header';
import { cellAt } from '../../tables/table';
import { type AnswerFormat, type Attempt, questionWith, type Reading } from '../format';
import { distinctLabels, findAttemptColumn, findTimeColumn, POINTS_NAMES, SKILL_NAMES } from '../columns/other-columns';
import {
  findStudentColumns,
  identityIn,
  layoutOfColumns,
  settleStudentColumns,
  type StudentColumns,
} from '../columns/student-columns';
import type { SubmittedQuestion } from '../types';

export interface LongColumns {
  students: StudentColumns;
  answer: number;
  question?: number;
  questionId?: number;
  references: number[];
  time?: number;
}

export function guessLongColumns({ header: { cells: header }, rows }: HeadedTable): LongColumns {
  const [answer = header.length - 1, question, questionId] = [
    COLUMN_NAMES.answer,
    COLUMN_NAMES.question,
    COLUMN_NAMES.questionId,
  ].map((names) => findColumn(header, ...names) ?? undefined);
  const { serial, ...named } = findStudentColumns(header);
  // Beside a student's own column, "id" is as likely to number the answers.
  const repeats = (at: number): boolean => new Set(rows.map(({ cells }) => cellAt(cells, at))).size < rows.length;
  const students = settleStudentColumns({ ...named, serial: serial?.filter(repeats) }, rows);
  return { students, answer, question, questionId, references: referenceColumns(header), time: findTimeColumn(header) };
}

export function readLong({ name, header: { cells: header }, rows }: HeadedTable, columns: LongColumns): Reading {
  const [cellOf, isAbsent, labelFor] = [cellReader(header), absenceReader(header), distinctLabels()];
  const [attempt, points, skills, mark] = [
    findAttemptColumn(header),
    ...[POINTS_NAMES, SKILL_NAMES, MARK_COLUMNS].map((names) => findColumn(header, ...names)),
  ];
  const questions: SubmittedQuestion[] = [];
  const known = new Map<string, Place & { position: number }>();

  const attempts = rows.map(({ line, cells }): Attempt => {
    const [id, heading] = [columns.questionId, columns.question].map((column) => cellOf(cells, column).trim());
    const references = distinctReferences(columns.references.map((column) => cellOf(cells, column)));
    const answer = cellOf(cells, columns.answer);
    const row = { line, identity: identityIn(cells, columns.students), time: cellAt(cells, columns.time) };
    const isNamed = id !== '' || heading !== '' || (columns.question ?? columns.questionId) === undefined;
    if (!isNamed && isBlank(answer)) return { ...row, answers: new Map() };
    if (!isNamed) throw new Refusal(`Line ${line} of ${name} names no question. Fill it in, or remove the row.`);

    // "Explain." with another reference is another question, but a reference need be written only once.
    const text = ONLY_A_NAME.test(heading) ? '' : heading;
    const plainKey = id || textKey(heading);
    const first = known.get(plainKey);
    const given = first ? questions[first.position].references : [];
    const differs = !id && !ONLY_A_NAME.test(heading) && given.length > 0 && references.length > 0;
    const key =
      differs && textKey(given[0]) !== textKey(references[0]) ? `${plainKey}\n${textKey(references[0])}` : plainKey;
    const entry = known.get(key) ?? {
      file: name,
      line,
      position: questions.push(questionWith(labelFor(id || heading || header[columns.answer] || 'Answer'))) - 1,
    };
    known.set(key, entry);

    const question = questions[entry.position];
    question.text ||= text;
    if (text && textKey(text) !== textKey(question.text)) throw sharedId(id, entry, { file: name, line });
    question.references = distinctReferences([...question.references, ...references]);
    question.points ??= amountIn(cellAt(cells, points));
    question.skills = [...new Set([...question.skills, ...skillsIn(cellAt(cells, skills))])];
    const answers = new Map(isBlank(answer) && isAbsent(cells) ? [] : [[entry.position, answer]]);
    return { ...row, answers, number: amountIn(cellAt(cells, attempt)) ?? undefined };
  });

  const marked = rows.filter(({ cells }) => !isBlank(cellAt(cells, mark)));
  return { questions, attempts, notes: notesOnRows(name, marked, 'the answer is read, but not its mark') };
}

export const long: AnswerFormat = {
  title: 'Table with one row per answer',
  recognises: (header) => hasRowPerAnswer(header),
  read: (table) => readLong(table, guessLongColumns(table)),
  layout(table) {
    const { students, time, question, questionId, answer, references } = guessLongColumns(table);
    const columns = { time, question: question ?? questionId, answer, reference: references[0] };
    return { shape: 'long', ...layoutOfColumns(students), ...columns };
  },
};
