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

function withLengthLimit(judgement: Judgement, { words }: AnalysedText): Judgement {
  return { ...judgement, tooLong: judgement.tooLong || words.length > LONGEST_WORDS };
}

/** As `assess`, but without the answers' words. */
export async function judge(grader: Grader, answers: readonly Answer[]): Promise<Judgement[]> {
  const judgements = await grader.judge(answers);
  return judgements.map((judgement, index) => withLengthLimit(judgement, analyseText(answers[index].text)));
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
    return { ...withLengthLimit(judgement, analysed), text, analysed };
  });
}
