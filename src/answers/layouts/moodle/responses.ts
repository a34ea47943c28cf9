import { Refusal } from '../../../common/refusal';
import { findColumn, hasAnyColumn, hasColumns } from '../../../tables/header';
import { cellAt } from '../../../tables/table';
import { columnsMatching, moodleText } from '../../cells';
import { UnclearColumns } from '../../columns/column-notes';
import { findTimeColumn } from '../../columns/other-columns';
import { identityReader } from '../../columns/student-columns';
import type { AnswerFormat, Attempt } from '../../format';
import { AskedQuestions, slotReader, slotsOf } from '../numbered-questions';
import { withAttachments, withNotAsked } from '../without-text';
import { numberAttempts } from './attempt-order';
import { parseQuestions } from './choices';
import { responsesHeadings } from './responses-shape';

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
  hasAnyColumn(header, 'duration', 'time taken');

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
  traits: { isLmsQuiz: true },
  recognises: (header) =>
    isQuizReport(header) ||
    (slotsOf(header, 'response').length > 0 &&
      (statusColumn(header) !== null || slotsOf(header, 'question').length > 0)),
  englishHeadings: responsesHeadings,
  ownColumns: (header) => columnsMatching(header, OWN_HEADINGS),
  read({ name, header: { cells: header }, rows }) {
    const slots = slotsOf(header, 'response').map((slot) => ({ slot, cellIn: slotReader(header, slot) }));
    if (slots.length === 0) throw noResponses(name, header);
    const status = statusColumn(header);
    const time = findTimeColumn(header);
    const identityIn = identityReader(header, rows);
    const hasQuestionText = slotsOf(header, 'question').length > 0;

    const responses = rows.map(({ cells }) =>
      slots.map(({ slot, cellIn }) => {
        const textOf = (word: string): string => moodleText(cellIn(cells, word)).replace(/\r\n?/g, '\n');
        return { slot, text: textOf('question'), answer: textOf('response'), reference: textOf('right answer') };
      }),
    );
    const answersByText = new Map<string, Set<string>>();
    for (const { text, answer, reference } of responses.flat()) {
      if (text) answersByText.set(text, (answersByText.get(text) ?? new Set<string>()).add(answer).add(reference));
    }
    const parsedQuestions = parseQuestions(answersByText);

    const asked = new AskedQuestions();
    const attempts = rows.map(({ line, cells }, row): Attempt => {
      const state = moodleText(cellAt(cells, status));
      const answers = new Map<number, string>();
      for (const { slot, text, answer, reference } of responses[row]) {
        // Every cell of a student who made no attempt is "-".
        if (!answer && !text && (hasQuestionText || !state)) continue;
        const parsed = parsedQuestions.get(text);
        const question = parsed
          ? { ...parsed, reference: parsed.inOrder(reference) }
          : { heading: `Question ${slot}`, text, reference };
        answers.set(asked.positionOf(question, answers), parsed?.inOrder(answer) ?? answer);
      }
      // In any language, an attempt that was not handed in has "-" for the time of its completion.
      const unfinished = UNFINISHED.test(state) || cellAt(cells, time).trim() === '-';
      return { line, identity: identityIn(cells), answers, time: moodleText(cellAt(cells, time)), unfinished };
    });
    const started = findColumn(header, 'started', 'started on');
    const starts = rows.map(({ cells }) => moodleText(cellAt(cells, started)));
    numberAttempts(attempts, starts, name);
    return withNotAsked(withAttachments({ questions: asked.questions(), attempts, notes: [] }));
  },
};
