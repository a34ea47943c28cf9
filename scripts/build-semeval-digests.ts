// Writes the digests by which studies recognise SciEntsBank and Beetle, from the corpora in TRACEMARK_DATA.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { readMarkedAnswers } from '../src/answers/marked/read-marked-answers';
import type { Answer } from '../src/grading/types';
import { answerDigest, type DigestLists, DIGESTS_FILE, questionDigests } from '../src/studies/grading/known-corpora';

const data = process.env.TRACEMARK_DATA;
if (!data) throw new Error('Set TRACEMARK_DATA to the folder of the benchmark data.');

const answersIn = async (split: string): Promise<Answer[]> =>
  (await readMarkedAnswers([join(data, 'grading', `${split}.csv.gz`)])).answers;
const distinct = (digests: string[]): string[] => [...new Set(digests)].sort();

const [sciEntsBank, beetle, ...unseen] = await Promise.all(
  ['scientsbank/train', 'beetle/train', 'scientsbank/test-unseen-questions', 'scientsbank/test-unseen-domains'].map(
    answersIn,
  ),
);
const training = [...sciEntsBank, ...beetle];
const lists: DigestLists = {
  sciEntsBankQuestions: distinct([sciEntsBank, ...unseen].flat().flatMap(questionDigests)),
  trainingQuestions: distinct(training.flatMap(questionDigests)),
  trainingAnswers: distinct(training.map(answerDigest)),
};
writeFileSync(DIGESTS_FILE, gzipSync(JSON.stringify(lists)));
