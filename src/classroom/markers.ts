// Who gave a mark.
import type { Decision, GivenMark, MarkOrigin } from './types';

const ABOUT_THE_MARKING = ['origin', 'markedAt', 'marker', 'agreedBy'];

/** Empty for a mark of whoever keeps the workspace. */
export const markersOf = (given?: GivenMark | null): string[] =>
  given?.marker === undefined ? [] : [given.marker, ...(given.agreedBy ?? [])];

/** The decision alone, without who gave it, how or when. */
export const decisionIn = (mark: Decision): Decision =>
  Object.fromEntries(Object.entries(mark).filter(([field]) => !ABOUT_THE_MARKING.includes(field))) as Decision;

/** A mark that the teacher gives now. It is hers, even where the decision is copied from a marker's mark. */
export const ownMark = (decision: Decision, origin: MarkOrigin): GivenMark => ({
  ...decisionIn(decision),
  origin,
  markedAt: Date.now(),
});
