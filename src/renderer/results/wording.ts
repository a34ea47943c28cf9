import type { ListedTotal, MeanPoints, ResultStanding } from '../../api/types';
import { type SectionFilter, sectionLabel } from '../../classroom/sections';
import { OUTCOME_LOOKS } from '../exports/wording';
import type { Cell } from './grid/columns';

export function standingWords(standing: ResultStanding): string {
  if (standing === 'marked') return 'Marked';
  return standing === 'not-sat' ? 'Not sat' : OUTCOME_LOOKS[standing].label;
}

/** To the hundredth, so that a third of a point fits its column. */
export const pointsText = (points: number): string => String(Number(points.toFixed(2)));

export const outOfText = (maximum: number | null): string => (maximum === null ? '' : `of ${pointsText(maximum)}`);

export const meanText = ({ mean }: MeanPoints): string => mean?.toFixed(mean < 100 ? 2 : 1) ?? '–';

/** Null where there are no points, or nothing that they are out of. */
export const shareOf = (points: number | null, outOf: number | null): number | null =>
  points === null || !outOf ? null : points / outOf;

/** Rounded as a gradebook does: `toFixed` alone takes 28.75 down, since it is stored as a little less. */
export const percentageOf = (share: number): number => Math.round(Number((share * 1000).toFixed(6))) / 10;

export const shareText = (share: number | null): string =>
  share === null ? '–' : `${percentageOf(share).toFixed(1)}%`;

export const shareCell = (share: number | null): Cell => ({ value: share, text: shareText(share) });

/** A total under a heading that says what most are out of, or why there is none. */
export function totalCell({ standing, total, maximum }: ListedTotal, usualMaximum: number | null): Cell {
  if (total === null) return { value: null, text: '', note: standingWords(standing) };
  const ownMaximum = maximum === usualMaximum ? undefined : outOfText(maximum);
  return { value: total, text: pointsText(total), note: standing === 'marked' ? ownMaximum : standingWords(standing) };
}

export const audienceOf = ({ className, section }: { className: string; section?: SectionFilter }): string =>
  section === undefined ? className : `${className} (${sectionLabel(section)})`;
