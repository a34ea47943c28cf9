// Whether a class does worse on a skill after a longer break. Everyone sits a quiz on the same day, so a hard quiz
// after a long break looks like forgetting in every student at once, and folds by student cannot tell the two apart.
// The evidence is therefore counted by quiz: one point for each skill on each day.
import { groupBy } from '../../common/group-by';
import { logOdds } from '../../statistics/sigmoid';
import { dot } from '../../statistics/softmax';
import { mean, sum } from '../../statistics/summary';
import { DAY_MS } from '../../tables/dates';
import type { Log } from '../log';
import { Breaks, type Sitting } from './breaks';
import { forEachRow } from './follower';

/** With fewer responses, a point is mostly noise. */
const FEWEST_RESPONSES = 5;
/** Points beyond one for each parameter. */
const FEWEST_SPARE_POINTS = 5;
/** Breaks that are all alike say nothing. This is about what one break of two weeks among weekly ones gives. */
const LEAST_VARIATION = 0.02;

/** A smaller loss, in log odds, is not worth showing. */
const LEAST_LOSS = 0.1;

/** One response on one skill. */
interface Response extends Sitting {
  skill: number;
  day: number;
  correct: number;
}

/** The responses on each skill on each day. */
function pointsIn(log: Log): Response[][] {
  const responses: Response[] = [];
  for (const student of log.students.keys()) {
    const breaks = new Breaks();
    forEachRow(log, student, (row, skills) => {
      const time = log.time[row];
      if (Number.isNaN(time)) return;
      const response = { day: Math.floor(time / DAY_MS), correct: log.correct[row] };
      for (const skill of skills) responses.push({ ...breaks.sittingAt(skill, time), ...response, skill });
      breaks.add(skills, time);
    });
  }
  const points = groupBy(responses, ({ skill, day }) => `${skill} ${day}`);
  return [...points.values()].filter(({ length }) => length >= FEWEST_RESPONSES);
}

/** What is left of a column once its projection on `other` is taken out. */
function without(column: Float64Array, other: Float64Array): Float64Array {
  const length = dot(other, other);
  const factor = length > 1e-9 ? dot(column, other) / length : 0;
  return column.map((value, index) => value - factor * other[index]);
}

/**
 * A t test of the slope of the class's results on the break before them. The skill, the practice so far and the date
 * are allowed for first, so that quizzes which grow harder over the term are no sign of it.
 */
export function showsForgetting(log: Log): boolean {
  const points = log.clockTimes ? pointsIn(log) : [];
  const column = (value: (response: Response) => number): Float64Array =>
    Float64Array.from(points, (point) => mean(point.map(value)));
  const allowedFor: Float64Array[] = [];
  const unexplained = (values: Float64Array): Float64Array => allowedFor.reduce(without, values);
  for (const skill of new Set(points.map(([first]) => first.skill)))
    allowedFor.push(Float64Array.from(points, ([first]) => Number(first.skill === skill)));
  allowedFor.push(unexplained(column(({ earlier }) => Number(earlier === 0))));
  allowedFor.push(unexplained(column(({ earlier }) => Math.log1p(earlier))));
  allowedFor.push(unexplained(column(({ day }) => day)));

  const faded = unexplained(column(({ faded }) => faded));
  const variation = dot(faded, faded);
  const sparePoints = points.length - allowedFor.length - 1;
  if (sparePoints < FEWEST_SPARE_POINTS || variation < LEAST_VARIATION) return false;

  const results = unexplained(
    Float64Array.from(points, (point) =>
      logOdds((sum(point.map(({ correct }) => correct)) + 0.5) / (point.length + 1)),
    ),
  );
  const loss = -dot(results, faded) / variation;
  const errors = without(results, faded);
  const standardError = Math.sqrt(dot(errors, errors) / sparePoints / variation);
  // Close to the value that Student's t exceeds once in 40 times.
  const critical = 2 + 3 / sparePoints;
  return loss > Math.max(LEAST_LOSS, critical * standardError);
}
