import type { Answer } from '../types';
import type { Grader, Judgement } from './grader';
import { type AnalysedText, analyseText } from './overlap';

/** No grader was trained on a longer answer. */
const LONGEST_WORDS = 180;

/** A grader's judgement of an answer, with the words that learning from marks compares. */
export interface Assessment extends Judgement {
  text: string;
  analysed: AnalysedText;
}

export async function assess(
  grader: Grader,
  answers: readonly Answer[],
  onProgress: (fraction: number) => void,
): Promise<Assessment[]> {
  const judgements = await grader.judge(answers, onProgress);
  return judgements.map((judgement, index) => {
    const { text } = answers[index];
    const analysed = analyseText(text);
    return { ...judgement, text, analysed, tooLong: judgement.tooLong || analysed.words.length > LONGEST_WORDS };
  });
}
