// What Enter and A do on a closed question: they store proposals, exactly as the screen showed them.
import type { Mark, Proposal } from '../../api/types';
import { scoreOfDecision } from '../../classroom/points';
import { markOf } from '../../classroom/rulings';
import { countOf } from '../../common/wording';
import { api } from '../connection';
import { agree, currentRow, Declined } from './commands';
import type { LiveRulings, Proposals } from './live-rulings.svelte';
import type { OpenQuestion } from './open-question.svelte';
import type { Review } from './review.svelte';
import { needsAnotherLook, targetsOf } from './rows';
import { type Answer, lacksMark } from './sheet.svelte';
import { describeAction } from './wording';

const CHANGED = 'The rulings have changed, so nothing was confirmed. Look at them again.';

type Reviewing = Pick<Review, 'open' | 'catchUp' | 'run'>;

const areAsShown = (answers: Iterable<Answer>, shown: Proposals | undefined, now: Proposals): boolean =>
  [...answers].every((answer) => JSON.stringify(shown?.get(answer)) === JSON.stringify(now.get(answer)));

function store(review: Reviewing, answers: Answer[], proposals: Proposals): string {
  const { sheet, inSection } = review.open;
  const proposalFor = (answer: Answer): Proposal => proposals.get(answer) as Proposal;
  const shown = answers.map((answer) => {
    const { points, verdict } = scoreOfDecision(sheet.question, proposalFor(answer).decision);
    return {
      answerId: answer.id,
      points: points as number,
      verdict: verdict as Mark,
      flagged: answer.marking.flagged,
      inConflict: answer.inConflict,
    };
  });
  sheet.change({
    kind: 'confirm',
    answers,
    predict: (answer) => ({ given: markOf(proposalFor(answer)) }),
    save: (tab) =>
      api.rulings.confirm({ tab, questionId: sheet.question.id, shown }).catch((error) => {
        review.run(() => review.catchUp());
        throw error;
      }),
  });
  return `${describeAction('confirm', answers.length)}${inSection}.`;
}

/** One action for the whole question, or for its part that a section or a search leaves listed. */
export async function confirmAll(open: OpenQuestion, review: Reviewing, rulings: LiveRulings): Promise<string> {
  const shown = open.atKeyPress?.queue === open.queue ? open.atKeyPress.toConfirm : undefined;
  if (!shown) throw new Declined('A was pressed before the rulings were on screen, and was not used.');
  await review.catchUp();
  const now = open.toConfirm as Proposals;
  if (review.open !== open || !areAsShown([...shown.keys(), ...now.keys()], shown, now)) throw new Declined(CHANGED);
  if (now.size === 0) throw new Declined(`There is nothing to confirm. ${whatIsLeft(open, rulings)}`);
  const words = store(review, [...now.keys()], now);
  open.queue.start(open.queue.rows);
  return `${words} ${whatIsLeft(open, rulings)}`;
}

function whatIsLeft({ sheet, found }: OpenQuestion, { toCheck }: LiveRulings): string {
  if (sheet.question.references.length === 0 && sheet.written.some(lacksMark))
    return 'Choose the right answer, and press R.';
  if (found) return 'Esc shows the other answers.';
  const left = sheet.unmarked + toCheck;
  return left > 0 ? `That leaves ${countOf(left, 'answer')} for you.` : 'Enter goes on.';
}

/** Confirms the current row. It never changes a score that the LMS gave. */
export function confirmRow(open: OpenQuestion, review: Reviewing, rulings: LiveRulings): string {
  const { current } = open.queue;
  if (!current || open.selection.row || needsAnotherLook(current) || current.answers[0].status !== 'answered')
    return agree(open);
  const targets = targetsOf(currentRow(open));
  const { proposals } = rulings;
  if (!areAsShown(targets, open.atKeyPress?.proposals, proposals)) throw new Declined(CHANGED);
  const proposed = targets.filter((answer) => proposals.has(answer));
  const standing = rulings.ofRow(current)?.standing;
  if (proposed.length === 0 && (standing === 'undecided' || targets.some(lacksMark)))
    throw new Declined('There is no ruling to agree with. Press 1, 2 or 3.');
  if (standing === 'disputed') rulings.leave(current);
  const kept = standing === 'disputed' ? 'Left the score as it is, still to check.' : '';
  const words = proposed.length > 0 ? store(review, proposed, proposals) : kept;
  open.queue.advance();
  return words;
}
