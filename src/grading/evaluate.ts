import { groupBy } from '../common/group-by';
import { type Agreement, agreement } from '../statistics/agreement';
import { calibrationBins } from '../statistics/calibration';
import { sum } from '../statistics/summary';
import type { Suggestion } from './grader/grader';
import type { Suggester, SuggestHooks } from './grader/suggester';
import { type MarkedAnswer, MARKS } from './types';

/** The confusion matrix has the given marks as rows and the suggestions as columns, in the order of MARKS. */
export interface Evaluation extends Agreement {
  /** The mean gap between confidence and agreement, over ten bins. */
  calibrationError: number;
  /** Empty when the answers have fewer than two. */
  domains: (Agreement & { domain: string })[];
}

export function compareWithMarks(answers: readonly MarkedAnswer[], suggestions: readonly Suggestion[]): Evaluation {
  const compared = answers.map((answer, index) => ({ ...answer, suggestion: suggestions[index] }));
  const agreementOn = (some: typeof compared): Agreement =>
    agreement(
      some.map(({ mark }) => MARKS.indexOf(mark)),
      some.map(({ suggestion }) => MARKS.indexOf(suggestion.mark)),
      MARKS.length,
    );
  const domains = [...groupBy(compared, ({ domain }) => domain)];
  const bins = calibrationBins(
    Uint8Array.from(compared, ({ mark, suggestion }) => Number(mark === suggestion.mark)),
    Float32Array.from(compared, ({ suggestion }) => suggestion.confidence),
  );
  return {
    ...agreementOn(compared),
    calibrationError: sum(bins.map((bin) => bin.count * Math.abs(bin.predicted - bin.observed))) / answers.length,
    domains: domains.length > 1 ? domains.map(([domain, some]) => ({ domain, ...agreementOn(some) })) : [],
  };
}

/** Scores a grader on answers whose marks it is not shown. */
export async function evaluate(
  suggester: Suggester,
  answers: readonly MarkedAnswer[],
  hooks?: SuggestHooks,
): Promise<{ evaluation: Evaluation; suggestions: Suggestion[] }> {
  const unmarked = answers.map(({ question, text }) => ({ question, text }));
  const suggestions = await suggester.suggest(unmarked, hooks);
  return { evaluation: compareWithMarks(answers, suggestions), suggestions };
}
