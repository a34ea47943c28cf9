import type { QuestionKind } from '../../src/questions';

export const withTolerance = (tolerance: number): QuestionKind => ({ name: 'number', tolerance, unitCredit: 0.25 });

/** A closed question, for `seedClass`. */
export const SPEED = {
  text: 'A cart travels 36 m in 3 s. What is its speed?',
  points: 2,
  references: ['12 m/s'],
  kind: withTolerance(0),
};

/** An answer that its rule leaves to the teacher. */
export const UNCLEAR = 'quite fast';
