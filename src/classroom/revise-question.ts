import { Refusal } from '../common/refusal';
import { pointsOf, sumPoints } from './points';
import type { GivenMark, KeyPoint, QuestionDetails } from './types';

/** The letters that review does not use for anything else, those nearest the left hand first. */
export const RUBRIC_KEYS = [...'qwtdfvbilmo'];

const rounded = (points: number): number => Number(points.toFixed(2));
const totalOf = (rubric: readonly KeyPoint[]): number => sumPoints(rubric.map(({ points }) => points));
const worthOf = (rubric: readonly KeyPoint[]): string => JSON.stringify(rubric.map(({ id, points }) => [id, points]));
const scaleBetween = (before: number, after: number): number => (before === 0 ? 1 : after / before);

function checkRubric(rubric: readonly KeyPoint[]): void {
  rubric.forEach(({ id, key }, place) => {
    const earlier = rubric.slice(0, place);
    if (earlier.some((other) => other.id === id)) throw new Refusal('Two key points have the same id.');
    const free = RUBRIC_KEYS.filter((letter) => !rubric.some((other) => other.key === letter));
    const offer = `Choose one of ${free.join(', ')}.`;
    if (!RUBRIC_KEYS.includes(key)) throw new Refusal(`The key "${key}" cannot tick a key point. ${offer}`);
    if (earlier.some((other) => other.key === key)) throw new Refusal(`Two key points have the key "${key}". ${offer}`);
  });
}

/** Rounds the running total, so that thirds still add up to the whole. */
function scaleRubric(rubric: readonly KeyPoint[], scale: number): KeyPoint[] {
  const upTo = (count: number): number => sumPoints([totalOf(rubric.slice(0, count)) * scale]);
  const step = (count: number): number => (count === rubric.length ? upTo(count) : rounded(upTo(count)));
  return rubric.map((keyPoint, place) => ({
    ...keyPoint,
    points: Math.max(0, sumPoints([step(place + 1), -step(place)])),
  }));
}

/** Key points keep their share of the question's points, unless the same change says what they are worth. */
export function reviseQuestion<Question extends QuestionDetails>(
  before: Question,
  change: Partial<QuestionDetails>,
): Question {
  const after = { ...before, ...Object.fromEntries(Object.entries(change).filter(([, value]) => value !== undefined)) };
  checkRubric(change.rubric ?? []);
  if (after.points === before.points || worthOf(after.rubric) !== worthOf(before.rubric)) return after;
  return { ...after, rubric: scaleRubric(after.rubric, scaleBetween(before.points, after.points)) };
}

/**
 * A mark as it stands once its question has changed. Overridden points keep their share of the question.
 * An answer keeps what it earned from a key point that has been removed, as an override.
 */
export function reviseMark(before: QuestionDetails, after: QuestionDetails, given: GivenMark): GivenMark {
  const kept = given.keyPoints?.filter((id) => after.rubric.some((keyPoint) => keyPoint.id === id));
  const keyPoints = kept && after.rubric.length > 0 ? kept : null;
  const losesTicks = keyPoints?.length !== given.keyPoints?.length;
  const earned = losesTicks ? pointsOf(before, { status: 'answered', given }) : given.points;
  const points = earned === null ? null : sumPoints([earned * scaleBetween(before.points, after.points)]);
  return { ...given, keyPoints, points };
}
