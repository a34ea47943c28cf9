// The part of grading that needs no grader: which questions are closed, and what their rules make of the answers.
import type { AnswerSheet } from '../answers/sheet/answer-rows';
import { inferredKind } from '../classroom/infer-kind';
import { normalised } from '../classroom/merge/compare-texts';
import { groupBy } from '../common/group-by';
import { countOf } from '../common/wording';
import type { Answer, Mark } from '../grading/types';
import { type KindName, questionKind, ruleOn } from '../questions';
import type { Ruling } from '../questions/types';

export interface RuledRow {
  kind: KindName;
  /** Null if the teacher must say. */
  mark: Mark | null;
  reason: string;
}

function markOf({ share }: Ruling): Mark | null {
  if (share === null) return null;
  return share === 1 ? 'correct' : share === 0 ? 'incorrect' : 'partial';
}

/** Case is kept, since it tells Co from CO. */
const keyOf = ({ text }: Answer): string => normalised(text);

/** The teacher's mark stands, and so it does for the same answer in other rows, unless her marks on it differ. */
function overruled(row: Answer, marksGiven: Set<Mark | undefined>): Omit<RuledRow, 'kind'> | null {
  if (row.mark) return { mark: row.mark, reason: 'Your mark.' };
  if (marksGiven.size > 1) return { mark: null, reason: 'You gave the same answer different marks.' };
  const [mark] = marksGiven;
  return mark ? { mark, reason: 'Your mark for the same answer.' } : null;
}

/** Of the rows to grade, those whose question is closed. */
export function ruleOnClosed(rows: Answer[], { kindClues }: Pick<AnswerSheet, 'kindClues'>): Map<Answer, RuledRow> {
  const ruled = new Map<Answer, RuledRow>();
  for (const [id, own] of groupBy(rows, ({ question }) => question.id)) {
    const { question } = own[0];
    if (question.isKeyPoint) continue;
    const { listedKind, ...clues } = kindClues.get(id) ?? {};
    const answers = own.map(({ text }) => text);
    const kind = listedKind
      ? questionKind.parse({ name: listedKind })
      : inferredKind(question, { answers, ...clues }).kind;
    const marked = groupBy(
      own.filter(({ mark }) => mark),
      keyOf,
    );
    const marksByAnswer = new Map([...marked].map(([key, same]) => [key, new Set(same.map(({ mark }) => mark))]));
    ruleOn({ ...question, kind }, answers)?.forEach((ruling, place) => {
      const row = own[place];
      const hers = overruled(row, marksByAnswer.get(keyOf(row)) ?? new Set());
      ruled.set(row, { kind: kind.name, ...(hers ?? { mark: markOf(ruling), reason: ruling.reason }) });
    });
  }
  return ruled;
}

/** For standard error. */
export function describeRulings(ruled: Map<Answer, RuledRow>): string {
  const kinds = new Map([...ruled].map(([{ question }, { kind }]) => [question.id, kind]));
  const counts = [...groupBy(kinds.values(), (kind) => kind)].map(([kind, { length }]) => `${length} ${kind}`);
  const open = [...ruled.values()].filter(({ mark }) => mark === null).length;
  const summary = `Ruled on ${countOf(kinds.size, 'closed question')} (${counts.join(', ')}).`;
  if (open === 0) return summary;
  return `${summary}\nLeft to you, with no suggestion: ${countOf(open, 'answer')}. The reason column says why.`;
}
