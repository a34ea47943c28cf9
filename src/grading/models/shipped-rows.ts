// The rows of a study that need no training: a grader as it ships, or after some marks for each question.
import { z } from 'zod';
import { setting } from '../../common/settings';
import { READY, READY_MULTILINGUAL, READY_SMALL, WORD_OVERLAP } from './bases';

/** Without it, the two ready graders that are named here are where fine-tuning starts. */
const PREFIX = 'shipped:';

export const shippedRow = (grader: string): string =>
  grader === READY || grader === READY_SMALL ? PREFIX + grader : grader;

/** `seconds` is a guess at one core's time over an answer. */
export const SHIPPED_GRADERS = [
  { grader: WORD_OVERLAP, title: 'Word overlap', seconds: 0.001 },
  { grader: READY, title: 'Ready grader', seconds: 0.6 },
  { grader: READY_SMALL, title: 'Small ready grader', seconds: 0.05 },
  { grader: READY_MULTILINGUAL, title: 'Multilingual ready grader', seconds: 0.2 },
];

/** Undefined for a row that is fine-tuned. */
export function shippedGraderOf(model: string): (typeof SHIPPED_GRADERS)[number] | undefined {
  return SHIPPED_GRADERS.find(({ grader }) => model === shippedRow(grader) || model === PREFIX + grader);
}

export const shippedSettings = z.strictObject({
  marks: setting(
    z.int().min(0).max(1000),
    0,
    'Marks for each question',
    'The grader learns from this many random marks, as it does from a teacher. Those answers are never scored.',
  ),
});
