import { groupBy } from '../../../common/group-by';
import { findColumn, hasColumns } from '../../../tables/header';
import { cellAt, type Row } from '../../../tables/table';
import { columnsMatching, firstAmountIn, isBlank, moodleText } from '../../cells';
import { identityReader } from '../../columns/student-columns';
import { type AnswerFormat, type Attempt, newQuestion } from '../../format';
import { hasMarkup, htmlText } from '../../html-text';
import { namesSomeone } from '../../students/identifiers';
import { readAttemptTimes } from '../../times/attempt-times';
import { scoresIn } from '../lms-points';
import { setWithoutText, withAttachments } from '../without-text';
import { saysNo, saysNoSubmission } from './words';
import { worksheetHeadings } from './worksheet-shape';

const OWN_HEADINGS =
  /^(?:status|grade|maximumgrade|scale|gradecanbechanged|lastmodified\w+|onlinetext|feedbackcomments)$/;
/** Only "Draft (not submitted)" has brackets, in each language that was looked at. */
const DRAFT = /^draft|[(（]/i;

/** Takes the cell under "Grade can be changed". */
export const isLocked = saysNo;

/** For each row, whether the work was handed in again after it was graded, so that the grade is for another text. */
function resubmittedRows(rows: Row[], handedIn: number | null, graded: number | null): boolean[] {
  const cells = [handedIn, graded].flatMap((column) =>
    rows.map((row) => ({ time: moodleText(cellAt(row.cells, column)) })),
  );
  const { times } = readAttemptTimes(cells, '');
  return rows.map((_, row) => (times[row] ?? -Infinity) > (times[rows.length + row] ?? Infinity));
}

export const moodleWorksheet: AnswerFormat = {
  title: 'Moodle assignment (grading worksheet)',
  traits: { isWorksheet: true },
  recognises: (header) =>
    hasColumns(header, 'identifier', 'online text') || hasColumns(header, 'last modified (grade)'),
  englishHeadings: worksheetHeadings,
  ownColumns: (header) => columnsMatching(header, OWN_HEADINGS),
  read({ name, header: { cells: header }, rows }) {
    const status = findColumn(header, 'status');
    const modified = findColumn(header, 'last modified (submission)');
    const answer = findColumn(header, 'online text');
    const grade = findColumn(header, 'grade');
    // "Participant 9307" is someone else in the next assignment, so it is no identifier.
    const participant = findColumn(header, 'identifier') ?? 0;
    const identityIn = identityReader(header.with(participant, ''), rows);
    const rowsByIdentity = groupBy(rows, ({ cells }) => JSON.stringify(identityIn(cells)));

    const isResubmitted = resubmittedRows(rows, modified, findColumn(header, 'last modified (grade)'));

    const attempts = rows.map(({ line, cells }, place): Attempt => {
      const identity = identityIn(cells);
      const label = cellAt(cells, participant).trim();
      const others = rowsByIdentity.get(JSON.stringify(identity)) ?? [];
      // With anonymous marking, or namesakes and no address, nothing else tells the students apart.
      if (!namesSomeone(identity)) identity.name = label;
      else if (others.some((row) => cellAt(row.cells, participant).trim() !== label)) identity.name += ` (${label})`;

      // The status goes on, as in "Submitted for grading - Graded".
      const [state] = moodleText(cellAt(cells, status)).split(/\s-\s/);
      const time = moodleText(cellAt(cells, modified));
      const attempt: Attempt = { line, identity, answers: new Map(), time, unfinished: DRAFT.test(state) };
      if (answer === null) return attempt;

      const written = moodleText(cellAt(cells, answer));
      const isHandedIn = !saysNoSubmission(state) && (modified === null || time !== '');
      if (!isBlank(written)) attempt.answers.set(0, hasMarkup(written) ? htmlText(written) : written);
      else if (isHandedIn && cellAt(cells, answer).trim() === '-') attempt.answers.set(0, '');
      // Moodle accepts no empty submission, so this one held a picture or a file, which the worksheet leaves out.
      else if (isHandedIn) setWithoutText(attempt, 0, 'attachment');
      return isResubmitted[place] ? attempt : { ...attempt, lmsPoints: scoresIn(cells, [grade]) };
    });
    if (answer === null) {
      const note = `${name} has no "Online text" column, so it gives only the students. Answers that were handed in as files are not read.`;
      return { questions: [], attempts, notes: [note] };
    }
    const label = name.replace(/(?:\.(?:[ct]sv|txt|xlsx?))?(?:\.gz)?$/i, '');
    const points = firstAmountIn(rows, findColumn(header, 'maximum grade'));
    return withAttachments({ questions: [newQuestion(label, { points })], attempts, notes: [] });
  },
};
