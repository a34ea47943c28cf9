// What the markers of a team say of one answer, and whether they say the same.
import { isDeepStrictEqual } from 'node:util';
import { groupBy } from '../../common/group-by';
import { decisionIn } from '../markers';
import { scoreOfDecision } from '../points';
import { earnTheSame, isOwnMark } from '../rulings';
import { ticksIn } from '../ticks';
import type { Decision, GivenMark, Scoring } from '../types';
import type { ReturnedAnswer, ReturnedMarks } from './types';

export interface MarkerComment {
  /** Of the words that the marker wrote. It still finds the comment after a name in `text` has been masked. */
  digest: string;
  text: string;
}

export type FileVersion = Pick<ReturnedMarks, 'revision' | 'sentAt'>;

/** One pack's part in an answer, from the latest of its files. */
export interface Opinion extends FileVersion, Pick<ReturnedMarks, 'packId' | 'marker' | 'handedOutAt'> {
  given: ReturnedAnswer['given'];
  comments: MarkerComment[];
  flagged: boolean;
}

export type MarkedOpinion = Opinion & { given: NonNullable<Opinion['given']> };

/** Positive if `a` is the later of one pack's two files. */
export const compareVersions = (a: FileVersion, b: FileVersion): number =>
  a.revision - b.revision || a.sentAt - b.sentAt;

/** The same for as long as its marker keeps to the decision. */
export const signatureOf = ({ marker, given }: MarkedOpinion): string => JSON.stringify([marker, decisionIn(given)]);

/** A mark that needs another look has no points, so it disagrees with nothing. */
export function disagree(question: Scoring, a: Decision, b: Decision): boolean {
  return [a, b].every((one) => !scoreOfDecision(question, one).lookAgain) && !earnTheSame(question, a, b);
}

const inOrder = (a: string, b: string): number => Number(a > b) - Number(a < b);

export const byMarker = (a: Opinion, b: Opinion): number => inOrder(a.marker, b.marker) || inOrder(a.packId, b.packId);

/** By name. A marker who had the answer in two packs speaks through the one that was handed out later. */
export function marksAmong(opinions: readonly Opinion[]): MarkedOpinion[] {
  const marked = opinions.filter((opinion): opinion is MarkedOpinion => opinion.given !== null).sort(byMarker);
  return [...groupBy(marked, ({ marker }) => marker).values()].map((own) =>
    own.reduce((latest, next) => (next.handedOutAt > latest.handedOutAt ? next : latest)),
  );
}

/**
 * Of marks that do not disagree, the one that tells the student most comes first. One that needs another look comes
 * before even that, since it may yet prove to differ.
 */
function fullestFirst(question: Scoring, marks: readonly MarkedOpinion[]): MarkedOpinion[] {
  const fullnessOf = ({ given, comments }: MarkedOpinion): number =>
    [scoreOfDecision(question, given).lookAgain, comments.length > 0, ticksIn(given) !== null, isOwnMark(given)].reduce(
      (rank, holds) => 2 * rank + Number(holds),
      0,
    );
  return marks.toSorted((a, b) => fullnessOf(b) - fullnessOf(a));
}

/** `chosen`'s decision, in the name of everyone who agrees. It counts as read if any of them read the answer. */
export function markInTheirNames(question: Scoring, chosen: MarkedOpinion, marks: readonly MarkedOpinion[]): GivenMark {
  const agrees = ({ given }: MarkedOpinion): boolean =>
    earnTheSame(question, given, chosen.given) || isDeepStrictEqual(decisionIn(given), decisionIn(chosen.given));
  const others = marks.filter((other) => other !== chosen && agrees(other));
  const { origin } = ([chosen, ...others].find(({ given }) => isOwnMark(given)) ?? chosen).given;
  const agreedBy = others.map(({ marker }) => marker);
  return { ...chosen.given, origin, marker: chosen.marker, ...(agreedBy.length > 0 && { agreedBy }) };
}

/** Null if there are no marks, or if any two disagree. */
export function agreedMarkOf(question: Scoring, marks: readonly MarkedOpinion[]): GivenMark | null {
  const isSplit = marks.some((a, place) => marks.slice(0, place).some((b) => disagree(question, a.given, b.given)));
  if (marks.length === 0 || isSplit) return null;
  return markInTheirNames(question, fullestFirst(question, marks)[0], marks);
}
