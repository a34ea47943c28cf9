import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import Papa from 'papaparse';
import { readMarkedAnswers } from '../../src/answers/marked/read-marked-answers';
import { Random } from '../../src/common/random';
import { groupByQuestion } from '../../src/grading/answer-groups';
import type { Example } from './example';
import { generatedAnswers } from './generated-answers';
import { writtenExamples } from './written-answers';

/** The generated answers are made from this many real ones. The multilingual grader is trained on no more. */
const SAMPLE_PER_QUESTION = { scientsbank: 24, beetle: 20 };
const KEPT_SHARES: Record<string, number> = { written: 1, 'key point': 0.8, misconception: 0.5 };
const GENERATED_SHARE = 0.45;

/** The three marks lose which wrong answers are contradictions, so that is read from the corpus's own labels. */
async function realAnswers(dataFolder: string, corpus: string): Promise<Example[]> {
  const path = join(dataFolder, 'grading', corpus, 'train.csv.gz');
  const rows = Papa.parse<Record<string, string>>(gunzipSync(readFileSync(path)).toString(), { header: true }).data;
  const contradictions = new Set(
    rows.filter(({ label5 }) => label5 === 'contradictory').map((row) => `${row.question_id} ${row.answer.trim()}`),
  );
  const { answers } = await readMarkedAnswers([path]);
  return answers.map((answer) => ({
    ...answer,
    kind: 'real',
    source: corpus,
    language: 'en',
    contradicts: answer.mark === 'incorrect' && contradictions.has(`${answer.question.id} ${answer.text.trim()}`),
  }));
}

/** The training splits of SciEntsBank and Beetle, the written answers, and some generated from both. No test split is opened. */
export async function entailmentCorpus(dataFolder: string, isMultilingual: boolean): Promise<Example[]> {
  const random = new Random('entailment corpus');
  const real: Example[] = [];
  const sample: Example[] = [];
  for (const [corpus, size] of Object.entries(SAMPLE_PER_QUESTION)) {
    const examples = await realAnswers(dataFolder, corpus);
    real.push(...examples);
    sample.push(...groupByQuestion(examples).flatMap((group) => random.shuffled(group).slice(0, size)));
  }
  const written = writtenExamples().filter(({ kind }) => random.chance(KEPT_SHARES[kind]));
  const english = written.filter(({ language }) => language === 'en');
  const sources = new Map([...real, ...written].map(({ question, source }) => [question.id, source]));
  const generated = generatedAnswers([...sample, ...english.filter(({ kind }) => kind === 'written')], random)
    .filter(() => random.chance(GENERATED_SHARE))
    .map((answer) => ({ ...answer, source: sources.get(answer.question.id) as string, language: 'en' }));
  return [...(isMultilingual ? [...sample, ...written] : [...real, ...english]), ...generated];
}
