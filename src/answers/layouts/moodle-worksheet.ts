import { findColumn, hasColumns } from '../../tables/header';
import { cellAt } from '../../tables/table';
import { amountIn, moodleText } from '../cells';
import { type AnswerFormat, type Attempt, questionWith } from '../format';
import { hasMarkup, htmlText } from '../html-text';
import { identityReader } from '../columns/student-columns';

const NOTHING_SUBMITTED = /^(?:no submission|no attempt)/i;
const DRAFT = /^draft/i;

export const moodleWorksheet: AnswerFormat = {
  title: 'Moodle assignment (grading worksheet)',
  recognises: (header) =>
    hasColumns(header, 'identifier', 'online text') || hasColumns(header, 'last modified (grade)'),
  read({ name, header: { cells: header }, rows }) {
    const [participant, status, maximum, modified, answer] = [
      ...['identifier', 'status', 'maximum grade', 'last modified (submission)', 'online text'],
    ].map((heading) => findColumn(header, heading));
    // "Participant 9307" is someone else in the next assignment.
    const identityIn = identityReader(header.with(participant ?? 0, ''), rows);

    const attempts = rows.map(({ line, cells }): Attempt => {
      const [state, time, text] = [status, modified, answer].map((column) => moodleText(cellAt(cells, column)));
      const absent = answer === null || (!text && (NOTHING_SUBMITTED.test(state) || (modified !== null && !time)));
      const identity = identityIn(cells);
      return {
        line,
        // With anonymous marking there is nothing else.
        identity: Object.values(identity).some(Boolean)
          ? identity
          : { ...identity, name: cellAt(cells, participant ?? 0) },
        answers: new Map(absent ? [] : [[0, hasMarkup(text) ? htmlText(text) : text]]),
        time,
        unfinished: DRAFT.test(state),
      };
    });
    if (answer === null) {
      const note = `${name} has no "Online text" column, so it gives only the students. Answers that were handed in as files are not read.`;
      return { questions: [], attempts, notes: [note] };
    }
    const label = name.replace(/(?:\.(?:[ct]sv|txt|xlsx?))?(?:\.gz)?$/i, '');
    const points = amountIn(cellAt(rows[0]?.cells ?? [], maximum));
    return { questions: [questionWith(label, { points })], attempts, notes: [] };
  },
};
