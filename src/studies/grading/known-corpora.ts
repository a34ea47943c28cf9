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

/** A copy may lack the questions' texts, or have other references first. */
export const questionDigests = ({ question }: Answer): string[] =>
  [question.text, question.references[0]].filter(Boolean).map((text) => digestOf(text));

export const answerDigest = ({ question, text }: Answer): string => digestOf(question.references[0], text);

let known: Record<string, Set<string>> | undefined;

function isListed(list: keyof DigestLists, digests: string[]): boolean {
  if (!known) {
    const lists: DigestLists = JSON.parse(gunzipSync(readFileSync(DIGESTS_FILE)).toString());
    known = Object.fromEntries(Object.entries(lists).map(([name, listed]) => [name, new Set(listed)]));
  }
  const listed = known[list];
  return digests.some((digest) => listed.has(digest));
}

export const isOfSciEntsBank = (answer: Answer): boolean => isListed('sciEntsBankQuestions', questionDigests(answer));
export const isToTrainingQuestion = (answer: Answer): boolean => isListed('trainingQuestions', questionDigests(answer));
export const isTrainingAnswer = (answer: Answer): boolean => isListed('trainingAnswers', [answerDigest(answer)]);
