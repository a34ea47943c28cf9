// What the headings of a sheet of points say: a question and its maximum, or a total.
import { columnKey } from '../../tables/header';
import { parseNumber } from '../../tables/numbers';

const AMOUNT = /(\d{1,3}(?:[.,]\d+)?)/.source;
const UNIT = /(?:marks?|points?|pts?|pkt|punkte?|puntos?|punti|punten|pontos?|be|[mp])\.?/.source;
const UP_TO = /(?:\/|out of|of|max(?:imum)?[.:]?)/.source;
/** "Q1 (2)", "Q1 [2 marks]"; "Q1 /2", "Q1 out of 2"; "Q1/2", which unlike "Quiz 3/10" is no date; "Q1 - 2 marks". */
const WITH_MAXIMUM = [
  `^(.+?) ?[([] ?${UP_TO}? ?${AMOUNT} ?(?:${UNIT})?(?: max)? ?[)\\]]$`,
  `^(.+?),? (?:/|out of|max[.:]?) ?${AMOUNT} ?(?:${UNIT})?$`,
  `^(\\p{L}+\\d*[a-z]?)/${AMOUNT}$`,
  `^(.+?)(?: ?[-–:,])? ${AMOUNT} ?(?:marks?|points?|pts?)$`,
].map((source) => new RegExp(source, 'iu'));

const POINTS_WORD = /(?:marks?|scores?|points?|pts|punkte|puntos)/.source;
const ONLY_POINTS = new RegExp(`^${POINTS_WORD}(?:earned|awarded|given|obtained|scored)?$|^earned${POINTS_WORD}$`);
/** "Q1 mark", or "Score for question 2". */
const POINTS_FOR = new RegExp(`^${POINTS_WORD} (?:for |on )?(?=.*\\d)|(?<=\\d[a-z]?)[ _]${POINTS_WORD}$`, 'i');
const TOTAL =
  /^(?:(?:grand|final|overall|test|quiz|raw|sub)?(?:total|tot|sum|overall|final|percent|percentage|pct|grade|average|avg|mean|result|rank|level|gesamt|summe|prozent|note|nota|totale|totaal|cijfer)s?(?:marks?|scores?|points?|punkte|punktzahl|grade)?|)$/;

export interface PointsHeading {
  /** The heading without its maximum. */
  label: string;
  maximum: number | null;
}

export function splitHeading(heading: string): PointsHeading {
  const plain = heading.normalize('NFKC').replace(/\s+/g, ' ').trim();
  const match = WITH_MAXIMUM.map((pattern) => pattern.exec(plain)).find(Boolean);
  return { label: (match?.[1] ?? plain).replace(POINTS_FOR, ''), maximum: match ? parseNumber(match[2]) : null };
}

/** In "Q1 (1)" and "Q1 (2)" the numbers tell parts apart, and are no maxima. */
export function splitHeadings(headings: string[]): PointsHeading[] {
  const split = headings.map(splitHeading);
  const isPart = ({ label, maximum }: PointsHeading): boolean =>
    split.some((other) => other.label === label && other.maximum !== null && other.maximum !== maximum);
  return split.map((own, at) => (isPart(own) ? { label: headings[at].trim(), maximum: null } : own));
}

/** "Score", which names no question. */
export const isOnlyPoints = (label: string): boolean => ONLY_POINTS.test(columnKey(label));

export const namesPoints = (heading: string): boolean =>
  isOnlyPoints(splitHeading(heading).label) || POINTS_FOR.test(heading.trim());

/** A heading with no letters or digits, such as "%", is one too. */
export const isTotal = (label: string): boolean => TOTAL.test(columnKey(label));
