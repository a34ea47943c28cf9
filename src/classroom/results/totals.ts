// The distribution of the totals, as they are exported: with bonus points and adjustments.
import { histogram } from '../../statistics/histogram';
import { mean, quantile, standardDeviation } from '../../statistics/summary';
import { countsOf } from '../../text/counts';
import { maximaOf, scaledTotal, type StudentResult } from '../export/results';
import type { MarkBook } from '../export/types';
import { notSittingAssignment } from '../sections';
import { FEWEST, meanPointsOf } from './enough';
import { responseOf } from './items';
import type { Distribution, MeanPoints, TotalsAnalysis } from './types';

/** A school class would leave most of many bars empty. */
const mostBinsFor = (students: number): number => (students < 60 ? 13 : 21);

/** The ids of the questions that have no mean yet. Only those who left them blank can have a total. */
function unmarkedQuestions(results: readonly StudentResult[]): Set<number> {
  const ids = (results[0]?.answers ?? []).flatMap(({ question }, place) => {
    const { mean, waiting } = meanPointsOf(results.flatMap((result) => responseOf(result, place)));
    return mean === null && waiting > 0 ? question.id : [];
  });
  return new Set(ids);
}

/** Students who drew questions that are worth less are compared out of the same maximum. */
export function meanTotalOf(results: readonly StudentResult[], outOf: number | null): MeanPoints {
  const unmarked = unmarkedQuestions(results);
  return meanPointsOf(
    results.map((result) => ({
      points: scaledTotal(result, outOf),
      isWaiting: result.standing === 'unmarked' || result.standing === 'points-unknown',
      isBlank: result.answers.some(({ answer }) => answer.status === 'blank' && unmarked.has(answer.questionId)),
    })),
  );
}

function distributionOf(totals: readonly number[], outOf: number | null): Distribution {
  const sorted = totals.toSorted((a, b) => a - b);
  return {
    mean: mean(sorted),
    standardDeviation: standardDeviation(sorted) ?? 0,
    lowest: sorted[0],
    lowerQuartile: quantile(sorted, 0.25),
    median: quantile(sorted, 0.5),
    upperQuartile: quantile(sorted, 0.75),
    highest: sorted[sorted.length - 1],
    bins: histogram(sorted, outOf ?? 0, mostBinsFor(sorted.length)),
  };
}

/** `results` are those of the students who are expected to have a total. */
export function analyseTotals(book: MarkBook, results: readonly StudentResult[]): TotalsAnalysis {
  const maxima = maximaOf(results);
  const [outOf = null] = maxima;
  const totals = results.flatMap((result) => scaledTotal(result, outOf) ?? []);
  const { mean, waiting } = meanTotalOf(results, outOf);
  const lacking = waiting > 0 ? 'unmarked' : 'too-few';
  const standings = results.filter(({ total }) => total === null).map(({ standing }) => standing);
  const { sections: away } = notSittingAssignment(book.students, book.assignment.answers);
  return {
    students: totals.length,
    withoutTotal: [...countsOf(standings)]
      .map(([standing, students]) => ({ standing, students }))
      .sort((a, b) => b.students - a.students),
    sectionsNotSitting: away.filter((section) => section === (book.section ?? section)),
    outOf,
    isScaled: maxima.length > 1,
    distribution: mean !== null && totals.length >= FEWEST.distribution ? distributionOf(totals, outOf) : lacking,
  };
}
