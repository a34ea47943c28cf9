import { groupBy } from '../../common/group-by';
import { hasColumns } from '../../tables/header';
import { amountIn } from '../cells';
import type { AnswerFormat, Attempt } from '../format';
import { htmlText } from '../html-text';
import { identityReader } from '../columns/student-columns';
import { AskedQuestions, slotReader, slotsOf } from './numbered-questions';

const UNANSWERED = /^\s*<Unanswered>\s*$/i;

/** The download "by question and user" has one row for each answer, and headings without numbers. */
const isByQuestion = (header: string[]): boolean =>
  hasColumns(header, 'question id', 'question', 'answer', 'possible points', 'auto score');

export const blackboard: AnswerFormat = {
  title: 'Blackboard test (downloaded results)',
  recognises: (header) =>
    isByQuestion(header) || (slotsOf(header, 'answer').length > 0 && slotsOf(header, 'question').length > 0),
  read({ header: { cells: header }, rows }) {
    const identityIn = identityReader(header, rows);
    const slots = (isByQuestion(header) ? [''] : slotsOf(header, 'answer')).map((slot) => ({
      slot,
      cellIn: slotReader(header, slot),
    }));
    const asked = new AskedQuestions();
    const attempts: Attempt[] = [];
    for (const own of groupBy(rows, ({ cells }) => JSON.stringify(identityIn(cells))).values()) {
      // One attempt may take several rows. It ends where one of its places comes round again.
      let places = new Set<string>();
      for (const { line, cells } of own) {
        for (const { slot, cellIn } of slots) {
          const place = slot ? `Question ${slot}` : cellIn(cells, 'question id');
          if (places.size === 0 || places.has(place)) {
            places = new Set();
            attempts.push({ line, identity: identityIn(cells), answers: new Map() });
          }
          places.add(place);
          const [text, answer] = [htmlText(cellIn(cells, 'question')).trim(), cellIn(cells, 'answer')];
          if (!text && !answer.trim()) continue;
          const { answers } = attempts[attempts.length - 1];
          const question = asked.positionOf(
            { place, text, points: amountIn(cellIn(cells, 'possible points')) },
            answers,
          );
          answers.set(question, UNANSWERED.test(answer) ? '' : htmlText(answer));
        }
      }
    }
    return { questions: asked.questions, attempts, notes: [] };
  },
};
