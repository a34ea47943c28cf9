// Runs in the reading worker, which keeps one grader open.
import { judge } from '../../grading/grader/assess';
import { kindest } from '../../grading/grader/combiner';
import type { Grader, Judgement } from '../../grading/grader/grader';
import type { Question } from '../../grading/types';
import { type Readability, readabilityOf } from '../../grading/unreadable';
import { type GraderSource, suggesterFor } from '../graders/suggestion-tasks';

/** A question that the teacher opens waits for a slice of another, so it is short. */
const SLICE_MS = 500;
/** Of an answer and a reference. The large graders are much slower for each with fewer. */
const PAIRS_AT_ONCE = 8;
/** Judges as every grader does when there is no reference. */
const WITHOUT_REFERENCES: Grader = {
  judge: async (answers) => answers.map(() => ({ tooLong: false, ...kindest([]) })),
};

interface Texts {
  question: Question;
  texts: string[];
}

export function detectLanguages(
  input: Texts & { languages: string[]; multilingualLanguages?: string[] },
): Promise<Readability[]> {
  return readabilityOf(input.texts, input.question, input.languages, input.multilingualLanguages);
}

/** Reads for a moment, and returns the judgements of the first few texts. */
export async function judgeSlice({ question, texts, ...source }: Texts & GraderSource): Promise<Judgement[]> {
  const answers = texts.map((text) => ({ question, text }));
  // The groups would otherwise wait for a model to open that has nothing to compare.
  if (question.references.length === 0) return judge(WITHOUT_REFERENCES, answers);
  const suggester = await suggesterFor(source);
  const atOnce = Math.ceil(PAIRS_AT_ONCE / question.references.length);
  const deadline = Date.now() + SLICE_MS;
  const judgements: Judgement[] = [];
  do {
    judgements.push(...(await suggester.judge(answers.slice(judgements.length, judgements.length + atOnce))));
  } while (judgements.length < texts.length && Date.now() < deadline);
  return judgements;
}
