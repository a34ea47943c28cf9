// Says whether answers make one key point, and in which sentence, from the judgements of any kind of grader.
import { argMax, softmax } from '../../statistics/softmax';
import { splitSentences } from '../../text/sentences';
import type { Mark, Question } from '../types';
import type { Assessment } from './assess';
import { MarkLearner } from './mark-learner';
import { analyseText, overlapFeatures } from './overlap';

/** A logit that leaves a mark no chance. It is finite, since the kernel takes means of logits. */
export const RULED_OUT = -30;
/** A wrong deduction costs points and gives the student a wrong comment, so the grader must be 75% sure of one. */
export const MISCONCEPTION_BIAS = -Math.log(0.75 / 0.25);
/**
 * For a grader that knows nothing of key points: the lines from its log odds of `correct` to those of made. They were
 * chosen on model-labelled answers, as docs/review-method.md reports. Shared words cannot tell a misconception from the
 * right answer that it resembles, so word overlap suggests none, and an encoder only where it is 75% sure.
 */
const CALIBRATIONS = {
  encoder: { keyPoint: { slope: 1.3, bias: 0.6 }, misconception: { slope: 2.4, bias: -2.64 } },
  wordOverlap: { keyPoint: { slope: 0.5, bias: 0.2 }, misconception: { slope: 0, bias: -2 } },
};

export interface KeyPointSuggestion {
  isMade: boolean;
  /** That the answer makes it. */
  chance: number;
  /** Where the sentence that comes closest to making it starts and ends in the answer. */
  sentence: [start: number, end: number];
  tooLong: boolean;
}

function logOddsOfMade({ logits, sentence, embedding }: Assessment, isMisconception: boolean): number {
  const [correct, partial, incorrect] = logits;
  if (sentence !== undefined) return correct - incorrect + (isMisconception ? MISCONCEPTION_BIAS : 0);
  const { slope, bias } =
    CALIBRATIONS[embedding ? 'encoder' : 'wordOverlap'][isMisconception ? 'misconception' : 'keyPoint'];
  return bias - slope * Math.log(Math.exp(partial - correct) + Math.exp(incorrect - correct));
}

function closestSentence({ text, references: [keyPoint] }: Question, sentences: readonly string[]): number {
  if (sentences.length < 2) return 0;
  const question = analyseText(text);
  const reference = analyseText(keyPoint);
  const overlaps = sentences.map((sentence) => overlapFeatures(question, reference, analyseText(sentence)));
  return argMax(overlaps.map(({ referenceCovered, referenceLetters }) => referenceCovered + referenceLetters));
}

function sentenceIn({ text, sentence }: Assessment, question: Question): KeyPointSuggestion['sentence'] {
  const sentences = splitSentences(text);
  let start = 0;
  let end = 0;
  for (const passed of sentences.slice(0, 1 + (sentence ?? closestSentence(question, sentences)))) {
    start = text.indexOf(passed, end);
    end = start + passed.length;
  }
  return [start, end];
}

/** Learns from the ticks on one key point. Every list that it takes or returns is in the order of `assessments`. */
export class KeyPointLearner {
  private readonly assessments: Assessment[];
  private readonly sentences: KeyPointSuggestion['sentence'][];
  private learner?: MarkLearner;

  constructor(
    private readonly question: Question,
    assessments: readonly Assessment[],
    { isMisconception = false } = {},
  ) {
    this.assessments = assessments.map((assessment) => {
      const half = logOddsOfMade(assessment, isMisconception) / 2;
      return { ...assessment, logits: [half, RULED_OUT, -half] };
    });
    this.sentences = assessments.map((assessment) => sentenceIn(assessment, question));
  }

  /** A mark is `correct` for an answer that makes the point, and `incorrect` for one that does not. */
  suggest(marks: readonly (Mark | undefined)[]): KeyPointSuggestion[] {
    return this.chancesGiven(marks).map(([chance], index) => ({
      isMade: chance > 0.5,
      chance,
      sentence: this.sentences[index],
      tooLong: this.assessments[index].tooLong,
    }));
  }

  private chancesGiven(marks: readonly (Mark | undefined)[]): number[][] {
    // Without a mark the learner changes nothing, so it is not worth building.
    if (!marks.some(Boolean)) return this.assessments.map(({ logits }) => softmax(logits));
    this.learner ??= new MarkLearner(this.question, this.assessments);
    return this.learner.suggest(marks).map(({ chances }) => chances);
  }
}
