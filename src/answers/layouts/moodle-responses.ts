import { findColumn } from '../../tables/header';
import { cellAt } from '../../tables/table';
import { moodleText } from '../cells';
import type { AnswerFormat, Attempt } from '../format';
import { findTimeColumn } from '../columns/other-columns';
import { identityReader } from '../columns/student-columns';
import { AskedQuestions, slotReader, slotsOf } from './numbered-questions';

const UNFINISHED = /^(?:in progress|never submitted|overdue|not started)/i;

const statusColumn = (header: string[]): number | null => findColumn(header, 'status', 'state');

export const moodleResponses: AnswerFormat = {
  title: 'Moodle quiz (responses)',
  recognises: (header) =>
    slotsOf(header, 'response').length > 0 && (statusColumn(header) !== null || slotsOf(header, 'question').length > 0),
  read({ header: { cells: header }, rows }) {
    const [status, time] = [statusColumn(header), findTimeColumn(header)];
    const identityIn = identityReader(header, rows);
    const slots = slotsOf(header, 'response').map((slot) => ({ slot, cellIn: slotReader(header, slot) }));
    const worded = slotsOf(header, 'question').length > 0;
    const asked = new AskedQuestions();

    const attempts = rows.map(({ line, cells }): Attempt => {
      const state = moodleText(cellAt(cells, status));
      const answers = new Map<number, string>();
      for (const { slot, cellIn } of slots) {
        const [text, answer, reference] = ['question', 'response', 'right answer'].map((word) =>
          moodleText(cellIn(cells, word)),
        );
        // Every cell of a student who made no attempt is "-".
        if (!answer && !text && (worded || !state)) continue;
        answers.set(asked.positionOf({ place: `Question ${slot}`, text, reference }, answers), answer);
      }
      // In any language, an attempt that was not handed in has "-" for the time of its completion.
      const unfinished = UNFINISHED.test(state) || cellAt(cells, time).trim() === '-';
      return { line, identity: identityIn(cells), answers, time: moodleText(cellAt(cells, time)), unfinished };
    });
    return { questions: asked.questions, attempts, notes: [] };
  },
};
