import { Refusal } from '../../../common/refusal';
import { findColumn, hasColumns } from '../../../tables/header';
import { cellAt } from '../../../tables/table';
import { columnsKeyed, moodleText } from '../../cells';
import { UnclearColumns } from '../../columns/column-notes';
import { findTimeColumn } from '../../columns/other-columns';
import { identityReader } from '../../columns/student-columns';
import type { AnswerFormat, Attempt } from '../../format';
import { numberAttempts } from './attempt-order';
import { wordingsOf } from './choices';
import { responsesHeadings } from './responses-shape';
import { AskedQuestions, slotReader, slotsOf } from '../numbered-questions';
import { withAttachments, withUndrawn } from '../without-text';

const OWN_HEADINGS =
  /^(?:status|state|started(?:on)?|completed|duration|timetaken|grade\d*|(?:question|response|rightanswer)\d+[a-z]?)$/;
const UNFINISHED = /^(?:in progress|never submitted|overdue|not started)/i;
/** "Q. 1 /2.00". */
const GRADE_OF_QUESTION = /\d\.? ?\/ ?\d/;

const statusColumn = (header: string[]): number | null => findColumn(header, 'status', 'state');

/** Any of a quiz's reports, so that one without responses is refused and not read as a table of answers. */
const isQuizReport = (header: string[]): boolean =>
  statusColumn(header) !== null &&
  hasColumns(header, 'first name', 'completed') &&
  findColumn(header, 'duration', 'time taken') !== null;

function noResponses(name: string, header: string[]): Refusal {
  if (header.some((heading) => GRADE_OF_QUESTION.test(heading))) {
    return new Refusal(`${name} is Moodle's report of grades, which has no answers. Download Results > Responses.`);
  }
  return new UnclearColumns(
    `${name} is a Moodle quiz report, but no column was recognised as the responses. Choose the columns, or download Results > Responses with the question text, the response and the right answer all shown.`,
  );
}

export const moodleResponses: AnswerFormat = {
  title: 'Moodle quiz (responses)',
  recognises: (header) =>
    isQuizReport(header) ||
    (slotsOf(header, 'response').length > 0 &&
      (statusColumn(header) !== null || slotsOf(header, 'question').length > 0)),
  englishHeadings: responsesHeadings,
  ownColumns: (header) => columnsKeyed(header, OWN_HEADINGS),
  read({ name, header: { cells: header }, rows }) {
    const slots = slotsOf(header, 'response').map((slot) => ({ slot, cellIn: slotReader(header, slot) }));
    if (slots.length === 0) throw noResponses(name, header);
    const status = statusColumn(header);
    const time = findTimeColumn(header);
    const identityIn = identityReader(header, rows);
    const isWorded = slotsOf(header, 'question').length > 0;

    const responses = rows.map(({ cells }) =>
      slots.map(({ slot, cellIn }) => {
        const [text, answer, reference] = ['question', 'response', 'right answer'].map((word) =>
          moodleText(cellIn(cells, word)).replace(/\r\n?/g, '\n'),
        );
        return { slot, text, answer, reference };
      }),
    );
    const answersByText = new Map<string, Set<string>>();
    for (const { text, answer, reference } of responses.flat()) {
      if (text) answersByText.set(text, (answersByText.get(text) ?? new Set<string>()).add(answer).add(reference));
    }
    const wordings = wordingsOf(answersByText);

    const asked = new AskedQuestions();
    const attempts = rows.map(({ line, cells }, row): Attempt => {
      const state = moodleText(cellAt(cells, status));
      const answers = new Map<number, string>();
      for (const { slot, text, answer, reference } of responses[row]) {
        // Every cell of a student who made no attempt is "-".
        if (!answer && !text && (isWorded || !state)) continue;
        const wording = wordings.get(text);
        const question = wording
          ? { ...wording, reference: wording.inOrder(reference) }
          : { heading: `Question ${slot}`, text, reference };
        answers.set(asked.positionOf(question, answers), wording?.inOrder(answer) ?? answer);
      }
      // In any language, an attempt that was not handed in has "-" for the time of its completion.
      const unfinished = UNFINISHED.test(state) || cellAt(cells, time).trim() === '-';
      return { line, identity: identityIn(cells), answers, time: moodleText(cellAt(cells, time)), unfinished };
    });
    const started = findColumn(header, 'started', 'started on');
    numberAttempts(
      attempts,
      rows.map(({ cells }) => moodleText(cellAt(cells, started))),
      name,
    );
    return withUndrawn(withAttachments({ questions: asked.questions(), attempts, notes: [] }));
  },
};
