// What each ready grader costs on a given computer, and which of them suits it.
import { READY, READY_MULTILINGUAL, READY_SMALL } from '../../grading/models/bases';
import type { GraderCosts } from './types';

/** The times below are for two cores with this `productRate`. */
const REFERENCE_GIGAFLOPS = 160;

/** A reading is one answer against one reference or key point. */
const COSTS = [
  { id: READY, bytes: 879e6, secondsToOpen: 10, secondsPerReading: 0.13 },
  { id: READY_SMALL, bytes: 293e6, secondsToOpen: 3, secondsPerReading: 0.025 },
  { id: READY_MULTILINGUAL, bytes: 574e6, secondsToOpen: 5, secondsPerReading: 0.06 },
];

const TYPICAL_CLASS = { students: 30, questions: 5 };
/** Generous, since a class is read in the background. */
const LONGEST_SECONDS_FOR_A_CLASS = 180;
/** The ready grader takes up to 1.5 GB, which a computer with 4 GB cannot spare. */
const LEAST_MEMORY_BYTES = 5e9;

export interface Computer {
  memoryBytes: number;
  gigaflops: number;
}

export function costsOn({ memoryBytes, gigaflops }: Computer): GraderCosts {
  const slowdown = REFERENCE_GIGAFLOPS / gigaflops;
  const graders = COSTS.map(({ id, bytes, secondsToOpen, secondsPerReading }) => ({
    id,
    bytes,
    // Opening mostly reads the disk, which a faster processor does not shorten.
    secondsToOpen: secondsToOpen * Math.max(1, slowdown),
    secondsPerReading: secondsPerReading * slowdown,
  }));
  const [ready] = graders;
  const seconds = ready.secondsToOpen + ready.secondsPerReading * TYPICAL_CLASS.students * TYPICAL_CLASS.questions;
  const lacks = memoryBytes < LEAST_MEMORY_BYTES ? 'memory' : seconds > LONGEST_SECONDS_FOR_A_CLASS ? 'speed' : null;
  return { graders, typicalClass: TYPICAL_CLASS, recommendedId: lacks ? READY_SMALL : READY, lacks };
}
