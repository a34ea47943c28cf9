import { join } from 'node:path';
import { readMarkedAnswers } from '../../src/answers/marked/read-marked-answers';
import { Random } from '../../src/common/random';
import { groupByQuestion } from '../../src/grading/answer-groups';
import type { Example } from './example';
import { generatedAnswers } from './generated-answers';
import { writtenExamples } from './written-answers';

/** More questions teach more than more answers to each, and every example must be read by the base. */
const MOST_PER_QUESTION = { scientsbank: 24, beetle: 20 };
const KEPT_SHARES: Record<string, number> = { written: 1, 'key point': 0.8, misconception: 0.5 };
const GENERATED_SHARE = 0.45;

/** The training splits of SciEntsBank and Beetle, the written answers, and some generated from both. No test split is opened. */
export async function entailmentCorpus(dataFolder: string, isMultilingual: boolean): Promise<Example[]> {
  const random = new Random('entailment corpus');
  const real: Example[] = [];
  for (const [corpus, most] of Object.entries(MOST_PER_QUESTION)) {
    const { answers } = await readMarkedAnswers([join(dataFolder, 'grading', corpus, 'train.csv.gz')]);
    const sample = groupByQuestion(answers).flatMap((group) => random.shuffled(group).slice(0, most));
    real.push(...sample.map((answer) => ({ ...answer, kind: 'real', source: corpus, language: 'en' })));
  }
  const written = writtenExamples().filter(({ kind }) => random.chance(KEPT_SHARES[kind]));
  const english = written.filter(({ language }) => language === 'en');
  const sources = new Map([...real, ...written].map(({ question, source }) => [question.id, source]));
  const generated = generatedAnswers([...real, ...english.filter(({ kind }) => kind === 'written')], random)
    .filter(() => random.chance(GENERATED_SHARE))
    .map((answer) => ({ ...answer, source: sources.get(answer.question.id) as string, language: 'en' }));
  return [...real, ...(isMultilingual ? written : english), ...generated];
}
