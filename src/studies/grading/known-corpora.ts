// Recognises SciEntsBank's and Beetle's questions and answers under any file's name, by short digests of their texts.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { sha256Of } from '../../common/hash';
import { RESOURCES } from '../../common/resources';
import type { Answer } from '../../grading/types';

export const DIGESTS_FILE = join(RESOURCES, 'semeval-digests.json.gz');

/** The graders that ship were trained on the training splits of both corpora. */
export type DigestLists = Record<'sciEntsBankQuestions' | 'trainingQuestions' | 'trainingAnswers', string[]>;

/** Copies of the corpora differ in case, spacing and punctuation. */
const digestOf = (...texts: string[]): string =>
  sha256Of(texts.map((text) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '')).join('/')).slice(0, 10);

/** With its text and without, since a copy may lack it. The text alone would not do: some are only "Why?". */
export const questionDigests = ({ question: { text, references } }: Answer): string[] => [
  digestOf(text, references[0]),
  digestOf('', references[0]),
];

export const answerDigest = ({ question, text }: Answer): string => digestOf(question.references[0], text);

let known: Record<string, Set<string>> | undefined;

function isListed(list: keyof DigestLists, digest: string): boolean {
  if (!known) {
    const lists: DigestLists = JSON.parse(gunzipSync(readFileSync(DIGESTS_FILE)).toString());
    known = Object.fromEntries(Object.entries(lists).map(([name, listed]) => [name, new Set(listed)]));
  }
  return known[list].has(digest);
}

const questionDigest = ({ question }: Answer): string => digestOf(question.text, question.references[0]);

export const isOfSciEntsBank = (answer: Answer): boolean => isListed('sciEntsBankQuestions', questionDigest(answer));
export const isToTrainingQuestion = (answer: Answer): boolean => isListed('trainingQuestions', questionDigest(answer));
export const isTrainingAnswer = (answer: Answer): boolean => isListed('trainingAnswers', answerDigest(answer));
