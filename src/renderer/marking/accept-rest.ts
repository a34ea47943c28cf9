import type { Decision } from '../../api/types';
import { countOf } from '../../common/wording';
import { api } from '../connection';
import { Declined, entryFor } from './commands';
import { confirmAll } from './confirm';
import { isSameOffer, freshOffer } from './offer';
import type { OpenQuestion } from './open-question.svelte';
import type { Review } from './review.svelte';
import { isKeptForTeacher } from './rows';
import { SampleCheck } from './sample-check.svelte';
import { isUnmarked } from './sheet.svelte';
import { describeAction } from './wording';

/** One key both starts the blind sample and, once its result is on screen, accepts. A rule needs no sample. */
export async function acceptRest(open: OpenQuestion, review: Review): Promise<string> {
  if (open.selection.row) throw new Declined('A does not act on a selection. Press 1, 2 or 3, or Esc to deselect.');
  if (open.rulings) return confirmAll(open, review, open.rulings);
  if (open.found) throw new Declined('A would accept answers that are not listed. Press Esc to show them all first.');
  if (open.sheet.unmarked === 0) throw new Declined(`Every answer${open.inSection} is marked already.`);
  if (!open.blind || !open.check) return startSample(open);
  if (!open.queue.finished) throw new Declined('Mark the whole sample first, or press Esc to leave it.');
  return accept(open, open.check, review);
}

export function leaveSample(open: OpenQuestion): string {
  if (!open.blind) return '';
  open.leaveSample();
  return open.check?.isFinished ? '' : 'The sample’s suggestions stay hidden until you mark it. A goes back to it.';
}

async function startSample(open: OpenQuestion): Promise<string> {
  const { sheet, advice } = open;
  if (!open.atKeyPress || !advice.value || advice.fraction !== undefined || advice.problem) {
    throw new Declined('There is nothing to accept until the grader has read the answers.');
  }
  if (!open.check) {
    await sheet.settled();
    const among = sheet.written.filter((answer) => isUnmarked(answer) && !isKeptForTeacher(answer)).map(({ id }) => id);
    const [sample] = await Promise.all([api.advice.drawSample({ questionId: sheet.question.id, among }), advice.ask()]);
    const population = among.filter((id) => id in open.suggestions).length;
    if (sample.length > 0 && population === 0)
      throw new Declined('The rubric has been changed elsewhere. Open the question again.');
    if (sample.length === 0) {
      const canSuggest = sheet.question.references.length > 0 || sheet.question.rubric.length > 0 || sheet.marked > 0;
      const nextStep = canSuggest ? 'The rest are for you to mark.' : 'Add a reference, or mark a few answers.';
      throw new Declined(`There are no suggestions to accept. ${nextStep}`);
    }
    if (sample.length >= population) {
      throw new Declined(
        `With only ${countOf(population, 'suggestion')} left, the sample would be all of them. Enter agrees with each.`,
      );
    }
    open.check = SampleCheck.start(sheet, { sample, population, section: open.section });
  }
  open.check.queue.start(open.check.queue.rows);
  open.blind = true;
  return '';
}

/** Stores exactly the marks that were on screen when the key was pressed, or none. */
async function accept(open: OpenQuestion, check: SampleCheck, review: Review): Promise<string> {
  const shown = open.atKeyPress?.offer;
  if (!shown || shown !== check.offer) throw new Declined('Read what accepting would do, and then press A again.');
  await review.catchUp();
  if (review.open !== open) throw new Declined('An import has changed the answers, so nothing was accepted.');
  if (open.check !== check) throw new Declined('The rubric has changed since the sample, so nothing was accepted.');
  const now = await freshOffer(open);
  if (!isSameOffer(shown, now)) {
    check.offer = now;
    throw new Declined(
      'The suggestions have changed, so nothing was accepted. Read the new figures, and press A again.',
    );
  }
  if (shown.size === 0) throw new Declined('No suggestion can be accepted. Press Esc to mark the rest yourself.');
  open.sheet.change({
    kind: 'accept',
    answers: [...shown.keys()],
    predict: (answer) => ({
      given: { ...(shown.get(answer) as Decision), origin: 'accepted', markedAt: Date.now() },
    }),
    save: (tab) =>
      api.marks.accept({
        tab,
        marks: [...shown].map(([{ id }, decision]) => ({ answerId: id, ...entryFor(open, decision) })),
      }),
  });
  leaveSample(open);
  SampleCheck.forget(open.sheet);
  return `${describeAction('accept', shown.size)}${open.inSection}.`;
}
