import { someOf } from '../../../common/wording';
import { hasAnyColumn } from '../../../tables/header';
import { cellAt } from '../../../tables/table';
import { amountIn, columnsMatching, isBlank, positionsOf } from '../../cells';
import { distinctLabels } from '../../columns/other-columns';
import { type AnswerFormat, newQuestion } from '../../format';
import { type ColumnShapes, headingsFrom, WHOLE_NUMBER } from '../column-shapes';
import { columnsMoved } from '../edited-export';
import { scoresIn } from '../lms-points';
import { withAttachments, withNotAsked } from '../without-text';
import { canvasAnswer } from './parts';
import { canvasAttemptReader } from './students';

const OWN_HEADINGS = /^(?:section(?:id|sisid)?|rootaccount|submitted|attempt|n(?:in)?correct|score)$/;
const QUESTION = /^(\d+):(.*)$/s;
const POINTS = /^\d+\.\d+$/;

/** The columns before the time, told apart by their number. A survey may be anonymous, and SIS ids are optional. */
const STUDENT_HEADINGS = [
  ['section', 'section_id'],
  ['section', 'section_id', 'section_sis_id'],
  ['name', 'id', 'section', 'section_id'],
  ['name', 'id', 'root_account', 'section', 'section_id'],
  ['name', 'id', 'sis_id', 'section', 'section_id', 'section_sis_id'],
  ['name', 'id', 'sis_id', 'root_account', 'section', 'section_id', 'section_sis_id'],
];

/** A question is followed by a column that is headed by its points and holds the scores. */
const pointsAfter = (header: string[], at: number): number | null => amountIn(cellAt(header, at + 1));

const firstQuestion = (header: string[]): number =>
  header.findIndex((heading, at) => QUESTION.test(heading.trim()) && pointsAfter(header, at) !== null);

/** An id in the heading or points after it will do, since a teacher may have reworded it or removed the scores. */
const questionColumns = (header: string[]): number[] =>
  positionsOf(
    header,
    (heading, at) => QUESTION.test(heading) || (/\p{L}/u.test(heading) && pointsAfter(header, at) !== null),
  );

function englishHeadings(columns: ColumnShapes): Map<number, string> | undefined {
  const first = firstQuestion(columns.headings);
  if (first < 0 || columns.has('submitted')) return undefined;
  const time = [first - 1, first - 2].find((position) => columns.holdsTimes(position));
  const students = STUDENT_HEADINGS.find(({ length }) => length === time);
  if (!students || (students[0] === 'name' && !columns.holds(1, WHOLE_NUMBER))) return undefined;
  return new Map(headingsFrom(0, [...students, 'submitted', 'attempt'].slice(0, first)));
}

export const canvasClassic: AnswerFormat = {
  title: 'Canvas quiz (student analysis)',
  traits: { isLmsQuiz: true, hasLastingIds: true },
  recognises: (header) =>
    firstQuestion(header) >= 0 && hasAnyColumn(header, 'id', 'section id', 'submitted', 'n correct'),
  englishHeadings,
  ownColumns: (header) => [
    ...columnsMatching(header, OWN_HEADINGS),
    ...questionColumns(header).flatMap((at) => [at, at + 1]),
  ],
  read({ name, header: { cells: header }, rows }) {
    // Points before the first question show that columns were moved, so any score may be beside the wrong question.
    const first = header.findIndex((heading) => QUESTION.test(heading.trim()));
    if (header.slice(0, first).some((heading) => POINTS.test(heading))) throw columnsMoved(name);
    const attemptIn = canvasAttemptReader(header, rows);
    const listed = questionColumns(header).map((column) => {
      const [, id = header[column], text = id] = QUESTION.exec(header[column].trim()) ?? [];
      const points = pointsAfter(header, column);
      const hasScore = (cells: string[]): boolean => !isBlank(cellAt(cells, column + 1));
      const isScored = points !== null && rows.every(({ cells }) => isBlank(cellAt(cells, column)) || hasScore(cells));
      // A question drawn from a group has neither answer nor score for those who did not get it.
      const isAsked = (cells: string[]): boolean => !isScored || hasScore(cells);
      return { column, id, text: text.trim(), points, isAsked };
    });
    const asked = listed.filter(({ isAsked }) => rows.some(({ cells }) => isAsked(cells)));
    const scoreColumns = asked.map(({ column, points }) => (points === null ? null : column + 1));

    // The row that was updated last comes first, which is the best guess where attempts have neither number nor time.
    const attempts = rows.toReversed().map((row) => {
      const answers = asked.flatMap(({ column, text, isAsked }, question) =>
        isAsked(row.cells) ? [[question, canvasAnswer(cellAt(row.cells, column), text)] as const] : [],
      );
      return { ...attemptIn(row), answers: new Map(answers), lmsPoints: scoresIn(row.cells, scoreColumns) };
    });
    const labelFor = distinctLabels();
    const questions = asked.map(({ id, text, points }) => newQuestion(labelFor(id), { text, points }));
    const neverAsked = listed.filter((question) => !asked.includes(question)).map(({ text }) => text);
    const notes =
      neverAsked.length > 0 ? [`Left out of ${name}, because no student was asked: ${someOf(neverAsked)}.`] : [];
    return withNotAsked(withAttachments({ questions, attempts, notes }));
  },
};
