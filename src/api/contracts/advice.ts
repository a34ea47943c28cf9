import { eventIterator, oc, type } from '@orpc/contract';
import { z } from 'zod';
import type {
  Advice,
  CoveredText,
  Passage,
  SampleAgreement,
  SampledAnswer,
  SimilarAnswer,
} from '../../classroom/review/types';
import { index } from '../contract-parts';

export interface QuestionAdvice extends Advice {
  grader: { id: string; name: string };
  /** The answers that are not in a language of the grader's. They have no suggestion. */
  unreadable: number[];
}

const byQuestion = oc.input(z.strictObject({ questionId: index }));
const byAnswer = oc.input(z.strictObject({ answerId: index }));

const sampleCounts = z
  .strictObject({ agreed: index, size: z.int().min(1, 'A sample needs at least one answer.'), population: index })
  .refine(({ agreed, size }) => agreed <= size, 'More answers cannot agree than are in the sample.')
  .refine(({ size, population }) => size <= population, 'A sample cannot be larger than what it was drawn from.');

export const adviceContract = {
  advice: {
    /** Has the current grader read the question's answers, and ends with a fraction of 1. Aborting it loses nothing. */
    read: byQuestion.output(eventIterator(type<{ fraction: number }>())),
    /** This, `similar` and `drawSample` first read whatever `read` has not. */
    forQuestion: byQuestion.output(type<QuestionAdvice>()),
    /** Marked answers, the most similar first. */
    similar: byAnswer.output(type<SimilarAnswer[]>()),
    /** The closest reference, in pieces that join up to its whole text. It never waits for the grader. */
    coverage: byAnswer.output(type<CoveredText[]>()),
    /** From the class's textbooks, the best first. Empty if nothing bears on the question. */
    passages: byQuestion.output(type<Passage[]>()),
    /** Of the answers that have a suggestion. */
    drawSample: byQuestion.output(type<SampledAnswer[]>()),
    /** `population` counts the answers that the sample was drawn from, the sample among them. */
    agreement: oc.input(sampleCounts).output(type<SampleAgreement>()),
  },
};
