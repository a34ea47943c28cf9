import type { GraderKind } from '../grader';
import { openPairClassifier } from './pair-classifier';
import { openWordOverlap } from './word-overlap';

/** A model is opened by the first of these that knows it. */
export const graderKinds: GraderKind[] = [openPairClassifier, openWordOverlap];
