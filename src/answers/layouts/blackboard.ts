import { groupBy } from '../../common/group-by';
import { hasColumns } from '../../tables/header';
import { amountIn, columnsMatching } from '../cells';
import { identityReader } from '../columns/student-columns';
import type { AnswerFormat, Attempt } from '../format';
import { htmlText } from '../html-text';
import { type ColumnShapes, headingsFrom, NUMBER } from './column-shapes';
import { scoreIn } from './lms-points';
import { AskedQuestions, slotReader, slotsOf, withoutNumber } from './numbered-questions';
import { withAttachments, withNotAsked } from './without-text';

const OWN_HEADINGS = /^(?:question(?:id)?|answer|possiblepoints|autoscore|manualscore)\d*$/;
const STUDENT_HEADINGS = ['Username', 'Last Name', 'First Name', 'Full Name'];
const QUESTION_HEADINGS = ['Question ID', 'Question', 'Answer', 'Possible Points', 'Auto Score', 'Manual Score'];

const UNANSWERED = /^<Unanswered>$/i;
/** As in "<Sin respuesta>". The name of an HTML tag is shorter, or has no capital. */
const UNANSWERED_TRANSLATED = /^<(?:\p{Lu}\p{Ll}{7,}|\p{Lu}\p{Ll}+(?: \p{L}+)+|\p{Lo}[\p{Lo}\p{M} ]+)>$/u;

/** The download "by question and user" has one row for each answer, and headings without numbers. */
const isByQuestion = (header: string[]): boolean =>
  hasColumns(header, 'question id', 'question', 'answer', 'possible points', 'auto score');

/** The cells under "Question ID" repeat their heading, as in "Question ID 3". */
function englishHeadings(columns: ColumnShapes): Map<number, string> | undefined {
  const { headings } = columns;
  const ids = columns.positions.filter(
    (at) =>
      at + QUESTION_HEADINGS.length <= headings.length &&
      columns.holds(
        at,
        (id) => /^\D+\d+$/.test(id) && ['questionid', withoutNumber(headings[at])].includes(withoutNumber(id)),
      ) &&
      columns.holds(at + 3, NUMBER),
  );
  const [first] = ids;
  if ((first !== 3 && first !== 4) || columns.has('username', 'last name')) return undefined;
  const isNumbered = /\d/.test(headings[first]);
  const headingsOf = (slot: number): string[] =>
    QUESTION_HEADINGS.map((word) => (isNumbered ? `${word} ${slot + 1}` : word));
  return new Map([
    ...headingsFrom(0, STUDENT_HEADINGS.slice(0, first)),
    ...ids.flatMap((at, slot) => headingsFrom(at, headingsOf(slot))),
  ]);
}

export const blackboard: AnswerFormat = {
  title: 'Blackboard test (downloaded results)',
  traits: { isLmsQuiz: true },
  recognises: (header) =>
    isByQuestion(header) || (slotsOf(header, 'answer').length > 0 && slotsOf(header, 'question').length > 0),
  englishHeadings,
  ownColumns: (header) => columnsMatching(header, OWN_HEADINGS),
  read({ header: { cells: header }, rows }) {
    const identityIn = identityReader(header, rows);
    const slots = (isByQuestion(header) ? [''] : slotsOf(header, 'answer')).map((slot) => ({
      slot,
      cellIn: slotReader(header, slot),
    }));
    const asked = new AskedQuestions();
    const attempts: Attempt[] = [];
    for (const studentRows of groupBy(rows, ({ cells }) => JSON.stringify(identityIn(cells))).values()) {
      // One attempt may take several rows. A new attempt starts where a question's id repeats.
      let seenIds = new Set<string>();
      for (const { line, cells } of studentRows) {
        for (const { slot, cellIn } of slots) {
          const id = slot ? `Question ${slot}` : cellIn(cells, 'question id');
          if (seenIds.size === 0 || seenIds.has(id)) {
            seenIds = new Set();
            attempts.push({ line, identity: identityIn(cells), answers: new Map(), lmsPoints: new Map() });
          }
          seenIds.add(id);
          const text = htmlText(cellIn(cells, 'question')).trim();
          const answer = cellIn(cells, 'answer').trim();
          if (!text && !answer) continue;

          const { answers, lmsPoints } = attempts[attempts.length - 1];
          const points = amountIn(cellIn(cells, 'possible points'));
          const question = asked.positionOf({ heading: text || id, text, points }, answers);
          const score = scoreIn(cellIn(cells, 'manual score')) ?? scoreIn(cellIn(cells, 'auto score'));
          const isUnanswered = UNANSWERED.test(answer) || (!score && UNANSWERED_TRANSLATED.test(answer));
          answers.set(question, isUnanswered ? '' : htmlText(answer));
          if (score !== undefined) lmsPoints?.set(question, score);
        }
      }
    }
    return withNotAsked(withAttachments({ questions: asked.questions(), attempts, notes: [] }));
  },
};
