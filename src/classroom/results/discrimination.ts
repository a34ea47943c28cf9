// How each question goes with the rest of the quiz, and how well the questions agree.
import { correlation } from '../../statistics/correlation';
import { cronbachAlpha } from '../../statistics/cronbach';
import { mean, quantile } from '../../statistics/summary';
import { sumPoints } from '../points';
import { isOptional } from '../policies';
import { allowsConclusion, FEWEST } from './enough';
import type { Item, Response } from './items';
import type { MeanPoints, QuestionAnalysis, Reliability } from './types';

/** Kelley's share of the students for each of the upper and lower groups. */
const GROUP_SHARE = 0.27;
const FEWEST_FOR_ALPHA = 3;

/** The points of the students who have a total, on the questions that make up its maximum. */
export interface ScoreTable {
  items: Item[];
  /** By the student's id. A question that they were not asked is missing. */
  rows: Map<number, Map<Item, number>>;
}

interface RankedResponse extends Response {
  points: number;
  /** The student's share of the points of the other questions that they were asked. */
  rest: number;
}

export interface StrengthGroups {
  strongest: RankedResponse[];
  weakest: RankedResponse[];
}

export function scoreTableOf(allItems: readonly Item[], studentIds: readonly number[]): ScoreTable {
  const items = allItems.filter(({ question, outOf }) => outOf && !(question && isOptional(question)));
  const rows = new Map(studentIds.map((id) => [id, new Map<Item, number>()]));
  for (const item of items) {
    for (const { studentId, points } of item.responses) if (points !== null) rows.get(studentId)?.set(item, points);
  }
  return { items, rows };
}

/** The question is left out of what it is compared with, or it would partly be compared with itself. */
export function rankedResponses(item: Item, { rows }: ScoreTable): RankedResponse[] {
  return item.responses.flatMap((response) => {
    const others = [...(rows.get(response.studentId) ?? [])].filter(([other]) => other !== item);
    if (response.points === null || others.length === 0) return [];
    const earned = sumPoints(others.map(([, points]) => points));
    const worth = sumPoints(others.map(([{ outOf }]) => outOf ?? 0));
    // Rounded, so that equal shares of different maxima tie.
    return { ...response, points: response.points, rest: Number((earned / worth).toFixed(12)) };
  });
}

/** Everyone who ties at a group's edge is in it, so the order of the class does not matter. */
export function strengthGroupsOf(ranked: readonly RankedResponse[]): StrengthGroups | null {
  if (ranked.length < FEWEST.correlation) return null;
  const rests = ranked.map(({ rest }) => rest).sort((a, b) => a - b);
  const lowEdge = quantile(rests, GROUP_SHARE);
  const highEdge = quantile(rests, 1 - GROUP_SHARE);
  // Where most students tie, they are neither the strongest nor the weakest.
  const isTied = lowEdge === highEdge;
  const strongest = ranked.filter(({ rest }) => rest > highEdge || (rest === highEdge && !isTied));
  const weakest = ranked.filter(({ rest }) => rest < lowEdge || (rest === lowEdge && !isTied));
  return strongest.length > 0 && weakest.length > 0 ? { strongest, weakest } : null;
}

export function discriminationOf(
  { outOf }: Item,
  ranked: readonly RankedResponse[],
  groups: StrengthGroups | null,
): QuestionAnalysis['discrimination'] {
  if (ranked.length < FEWEST.correlation) return 'too-few';
  const value = correlation(
    ranked.map(({ points }) => points),
    ranked.map(({ rest }) => rest),
  );
  if (value === null || !outOf) return 'no-variance';
  const shareOf = (group: RankedResponse[]): number => mean(group.map(({ points }) => points)) / outOf;
  return {
    correlation: value,
    students: ranked.length,
    shares: groups && { strongest: shareOf(groups.strongest), weakest: shareOf(groups.weakest) },
  };
}

/** Over the questions that everyone with a total was asked. */
export function reliabilityOf({ items, rows }: ScoreTable, totals: MeanPoints): Reliability | null {
  const students = [...rows.values()];
  const common = items.filter((item) => students.every((points) => points.has(item)));
  if (students.length < FEWEST.correlation || common.length < FEWEST_FOR_ALPHA) return null;
  const alpha = cronbachAlpha(students.map((points) => common.map((item) => points.get(item) as number)));
  return alpha === null ? null : { alpha, questions: common.length, isConclusive: allowsConclusion(totals) };
}
