import type { Mark } from '../../api/types';
import { api } from '../connection';
import { countOf } from '../shared/format';
import { Declined } from './marking';
import type { OpenQuestion } from './open-question.svelte';
import { SampleCheck } from './sample-check.svelte';
import { describeAction } from './wording';

/** One key both starts the blind sample and, once its result is on screen, accepts. */
export async function acceptRest(open: OpenQuestion): Promise<string> {
  if (open.sheet.unmarked === 0) throw new Declined('Every answer is marked already.');
  if (!open.blind) return startSample(open);
  if (!open.queue.finished) throw new Declined('Mark the whole sample first, or press Esc to leave it.');
  return accept(open);
}

export function leaveSample(open: OpenQuestion): void {
  if (!open.blind) return;
  open.blind = false;
  if (!open.list.current?.answers.some(({ marking }) => !marking.given)) open.list.advance();
}

async function startSample(open: OpenQuestion): Promise<string> {
  const { sheet, advice } = open;
  if (!advice.value || advice.fraction !== undefined || advice.problem) {
    throw new Declined('There is nothing to accept until the grader has read the answers.');
  }
  if (!open.check) {
    await sheet.settled();
    const sample = await api.advice.drawSample({ questionId: sheet.question.id });
    if (sample.length === 0)
      throw new Declined('There are no suggestions to accept. Add a reference, or mark a few answers.');
    if (sample.length >= sheet.unmarked) {
      throw new Declined(
        `With only ${countOf(sheet.unmarked, 'answer')} left, the sample would be all of them. Enter agrees with each suggestion.`,
      );
    }
    open.check = new SampleCheck(sheet, sample);
  }
  open.check.queue.start(open.check.queue.rows);
  open.blind = true;
  return '';
}

async function accept(open: OpenQuestion): Promise<string> {
  // The last marks of the sample teach the grader too.
  await open.sheet.settled();
  await open.advice.ask();
  const marks = new Map(open.acceptable());
  if (marks.size === 0) throw new Declined('No suggestion can be accepted. Press Esc to mark the rest yourself.');
  open.sheet.change({
    kind: 'accept',
    answers: [...marks.keys()],
    foresee: (answer) => ({
      given: {
        mark: marks.get(answer) as Mark,
        points: null,
        keyPoints: null,
        origin: 'accepted',
        markedAt: Date.now(),
      },
    }),
    save: () => api.marks.accept({ marks: [...marks].map(([{ id }, mark]) => ({ answerId: id, mark })) }),
  });
  leaveSample(open);
  return `${describeAction('accept', marks.size)}.`;
}
