// The grader that needs no download: a linear model of the words that an answer shares with a reference.
import type { OpenModel } from '../../models/open-model';
import type { Answer } from '../../types';
import { kindestJudgement } from '../combiner';
import type { Grader } from '../grader';
import { memoize } from '../memoize';
import { overlapFeatures, analyseText } from '../overlap';

/** For each answer, its features against each of its references. */
export function overlapWithReferences(answers: readonly Answer[]): Record<string, number>[][] {
  const analyse = memoize(analyseText);
  return answers.map(({ question, text }) =>
    question.references.map((reference) => overlapFeatures(analyse(question.text), analyse(reference), analyse(text))),
  );
}

export async function openWordOverlap({ saved: { base, grading } }: OpenModel): Promise<Grader | undefined> {
  if (base || !grading) return undefined;
  return {
    judge: async (answers) =>
      overlapWithReferences(answers).map((overlaps) => {
        const comparisons = overlaps.map((features) => ({ features }));
        return { ...kindestJudgement(grading.combiner, comparisons), tooLong: false };
      }),
  };
}
