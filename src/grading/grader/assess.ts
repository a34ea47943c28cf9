import type { Answer } from '../types';
import type { Grader, Judgement } from './grader';
import { type Wording, wordingOf } from './overlap';

/** No grader was trained on a longer answer. */
const LONGEST_WORDS = 180;

/** A grader's judgement of an answer, with the words that learning from marks compares. */
export interface Assessment extends Judgement {
  text: string;
  wording: Wording;
}

export async function assess(
  grader: Grader,
  answers: readonly Answer[],
  onProgress: (fraction: number) => void,
): Promise<Assessment[]> {
  const judgements = await grader.judge(answers, onProgress);
  return judgements.map((judgement, index) => {
    const { text } = answers[index];
    const wording = wordingOf(text);
    return { ...judgement, text, wording, tooLong: judgement.tooLong || wording.words.length > LONGEST_WORDS };
  });
}
