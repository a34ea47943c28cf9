// The parts of a question that hold for every sitting of it, and whether two versions of them agree.
import type { KeyPoint, QuestionDetails } from '../types';
import { withoutSpacing } from './wording';

/** Being voided is not among them, since that is about one sitting. */
export const SETUP_FIELDS = ['kind', 'points', 'references', 'rubric', 'skills', 'rightOrWrong', 'bonus'] as const;

export type SetupField = (typeof SETUP_FIELDS)[number];
export type Setup = Pick<QuestionDetails, SetupField>;

export function setupOf({ kind, points, references, rubric, skills, rightOrWrong, bonus }: Setup): Setup {
  return {
    points,
    references,
    rubric,
    skills,
    ...(kind && { kind }),
    ...(rightOrWrong && { rightOrWrong }),
    ...(bonus && { bonus }),
  };
}

/** Whatever their order and spacing. */
export function includesAll(texts: readonly string[], wanted: readonly string[]): boolean {
  const known = new Set(texts.map(withoutSpacing));
  return wanted.every((text) => known.has(withoutSpacing(text)));
}

const areSameTexts = (a: readonly string[], b: readonly string[]): boolean => includesAll(a, b) && includesAll(b, a);

/** For each entry of `rubric`, the one of `other` with its words and points. Null unless that pairs them all. */
export function pairRubrics(rubric: readonly KeyPoint[], other: readonly KeyPoint[]): KeyPoint[] | null {
  const unpaired = [...other];
  const pairs = rubric.flatMap(({ text, points }) => {
    const place = unpaired.findIndex((each) => each.points === points && areSameTexts([each.text], [text]));
    return place < 0 ? [] : unpaired.splice(place, 1);
  });
  return pairs.length === rubric.length && unpaired.length === 0 ? pairs : null;
}

/** Whether a mark on one would have been the same on the other. Without a rubric, a mark is a share of any points. */
export const areMarkedAlike = (a: Setup, b: Setup): boolean =>
  areSameTexts(a.references, b.references) &&
  pairRubrics(a.rubric, b.rubric) !== null &&
  (a.rubric.length === 0 || a.points === b.points) &&
  Boolean(a.rightOrWrong) === Boolean(b.rightOrWrong);
