// Runs in the reading worker, which keeps one grader open.
import type { Judgement } from '../../grading/grader/grader';
import type { Question } from '../../grading/types';
import { type Readability, readabilityOf } from '../../grading/unreadable';
import { type GraderSource, suggesterFor } from '../graders/suggestion-tasks';

/** A question that the teacher opens waits for a slice of another, so it is short. */
const SLICE_MS = 500;
/** The large graders are much slower for each answer with fewer. */
const ANSWERS_AT_ONCE = 8;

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
  const suggester = await suggesterFor(source);
  const deadline = Date.now() + SLICE_MS;
  const judgements: Judgement[] = [];
  do {
    const next = texts.slice(judgements.length, judgements.length + ANSWERS_AT_ONCE);
    judgements.push(...(await suggester.judge(next.map((text) => ({ question, text })))));
  } while (judgements.length < texts.length && Date.now() < deadline);
  return judgements;
}
