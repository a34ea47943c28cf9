import { wilsonInterval } from '../../statistics/wilson';
import type { Range } from '../mastery-types';
import { weightOf } from './running-average';

const Z_90 = 1.645;

/**
 * A 90% range for a student's chance on a skill. Its width comes from their own responses on that skill, whatever the
 * model: a large class fixes the parameters, but cannot say much of a student who has answered twice.
 */
export const rangeAround = (chance: number, responses: number): Range =>
  wilsonInterval(chance, weightOf(responses), Z_90);
