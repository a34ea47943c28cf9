import { groupBy } from '../common/group-by';
import { type Agreement, agreement } from '../statistics/agreement';
import { calibrationBins } from '../statistics/calibration';
import type { Grader, SuggestHooks, Suggestion } from './grader/grader';
import { type MarkedAnswer, MARKS } from './types';

/** The confusion matrix has the given marks as rows and the suggestions as columns, in the order of MARKS. */
export interface Evaluation extends Agreement {
  /** The mean gap between confidence and agreement, over ten bins. */
  calibrationError: number;
  /** Empty when the answers have fewer than two. */
  domains: (Agreement & { domain: string })[];
}

export function compareWithMarks(answers: readonly MarkedAnswer[], suggestions: readonly Suggestion[]): Evaluation {
  const agreementOn = (indices: number[]): Agreement =>
    agreement(
      indices.map((index) => MARKS.indexOf(answers[index].mark)),
      indices.map((index) => MARKS.indexOf(suggestions[index].mark)),
      MARKS.length,
    );
  const domains = [...groupBy([...answers.keys()], (index) => answers[index].domain)];
  const bins = calibrationBins(
    Uint8Array.from(answers, ({ mark }, index) => Number(mark === suggestions[index].mark)),
    Float32Array.from(answers, (_, index) => suggestions[index].confidence),
  );
  return {
    ...agreementOn([...answers.keys()]),
    calibrationError:
      bins.reduce((sum, bin) => sum + bin.count * Math.abs(bin.predicted - bin.observed), 0) / answers.length,
    domains: domains.length > 1 ? domains.map(([domain, indices]) => ({ domain, ...agreementOn(indices) })) : [],
  };
}

/** Scores a grader on answers whose marks it is not shown. */
export async function evaluate(
  grader: Grader,
  answers: readonly MarkedAnswer[],
  hooks?: SuggestHooks,
): Promise<Evaluation> {
  return compareWithMarks(
    answers,
    await grader.suggest(
      answers.map(({ question, text }) => ({ question, text })),
      hooks,
    ),
  );
}
