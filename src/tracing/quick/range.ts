import { wilsonInterval } from '../../statistics/wilson';
import type { Range } from '../mastery-types';
import type { Follower } from './follower';
import { effectiveSampleSize } from './running-average';

const Z_90 = 1.645;
/** Responses on other skills show ability, but never this skill: together they count as at most `most` responses on it. */
const BORROWED = { most: 4, halfAt: 20 };

/**
 * A 90% range for a student's mastery of a skill. Its width comes from their own responses: a large class fixes the
 * parameters, but cannot say much of a student who has answered twice.
 */
export function rangeOf(follower: Follower, skill: number): Range {
  const { own, others } = follower.evidence(skill);
  const borrowed = (BORROWED.most * others) / (others + BORROWED.halfAt);
  return wilsonInterval(follower.mastery(skill), effectiveSampleSize(own) + borrowed, Z_90);
}
