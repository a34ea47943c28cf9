import { join } from 'node:path';
import { readMarkedAnswers } from '../../src/answers/marked/read-marked-answers';
import { Random } from '../../src/common/random';
import { groupByQuestion, holdOut } from '../../src/grading/answer-groups';
import type { MarkedAnswer } from '../../src/grading/types';
import type { CorpusPart } from './build-small';
import { generatedAnswers } from './generated-answers';

/** Beetle has few questions with many like answers, which would otherwise outweigh the rest. */
const MOST_PER_QUESTION = 40;
const VALIDATION_SHARE = 0.2;

/** The training splits of SciEntsBank and Beetle, divided by question. No test split is opened. */
export async function smallCorpus(dataFolder: string): Promise<Record<'training' | 'validation', CorpusPart>> {
  const random = new Random('ready corpus');
  const parts = { training: [] as MarkedAnswer[], validation: [] as MarkedAnswer[] };
  for (const corpus of ['scientsbank', 'beetle']) {
    const { answers } = await readMarkedAnswers([join(dataFolder, 'grading', corpus, 'train.csv.gz')]);
    const questions = groupByQuestion(answers).map((group) => random.shuffled(group).slice(0, MOST_PER_QUESTION));
    const { kept, heldOut } = holdOut(questions, VALIDATION_SHARE, random);
    parts.training.push(...kept.flat());
    parts.validation.push(...heldOut.flat());
  }
  const withGenerated = (real: MarkedAnswer[]): CorpusPart => ({ real, generated: generatedAnswers(real, random) });
  return { training: withGenerated(parts.training), validation: withGenerated(parts.validation) };
}
