import { dot } from '../../statistics/softmax';
import { mean } from '../../statistics/summary';
import type { Question } from '../types';
import { contentWords, isFunctionWord, isNegation } from '../../text/words';
import type { Assessment } from './assess';
import { letterProfile, type Profile, profileOf, wordPairs } from './profile';
import { stemOf } from '../../text/stem';

/**
 * How far one mark moves another answer's logits, for each way in which two answers can be alike. Chosen on questions of
 * the training splits, by the log loss after random marks.
 */
const LIKENESS = {
  /** Any two answers to the question: the teacher may be stricter or milder than the grader. */
  question: 0.3,
  /** Only between answers that both have a negation, or both have none. */
  letters: 3,
  /** Letters again, of the words that the question did not supply. */
  ownLetters: 2.5,
  pairs: 1.5,
  stemPairs: 1.5,
  stem: 0.2,
  referenceStem: 0.5,
  /** These three let the marks say how far the grader's own signs can be trusted on this question. */
  verdict: 0.4,
  overlap: 2.5,
  length: 1,
  meaning: 3,
};
/** The higher, the closer two embeddings must be to count as alike. */
const MEANING_FOCUS = 10;
const LANDMARKS = 64;
const OVERLAP_FEATURES = [
  'referenceCovered',
  'unaskedCovered',
  'pairsCovered',
  'answerInReference',
  'answerInQuestion',
  'referenceLetters',
  'questionLetters',
];

/** A sparse vector. Two answers are as alike as the dot product of their points. */
export interface Point {
  axes: Int32Array;
  values: Float32Array;
}

/**
 * Short vectors whose dot products approximate the likeness of the embeddings, by a pivoted Cholesky factorisation.
 * Comparing every answer with every marked one would take too long in a large class.
 */
function meaningsOf(embeddings: readonly Float32Array[]): number[][] {
  const lengths = embeddings.map((embedding) => Math.sqrt(dot(embedding, embedding)));
  const meanings = embeddings.map((): number[] => []);
  const unexplained = embeddings.map(() => 1);
  for (let count = 0; count < Math.min(LANDMARKS, embeddings.length); count++) {
    const landmark = unexplained.reduce((best, value, place) => (value > unexplained[best] ? place : best), 0);
    if (unexplained[landmark] < 1e-3) break;
    const [known, scale] = [[...meanings[landmark]], Math.sqrt(unexplained[landmark])];
    embeddings.forEach((embedding, place) => {
      const closeness = dot(embedding, embeddings[landmark]) / (lengths[place] * lengths[landmark] || 1);
      const value = (Math.exp(MEANING_FOCUS * (closeness - 1)) - dot(known, meanings[place])) / scale;
      meanings[place].push(value);
      unexplained[place] -= value ** 2;
    });
  }
  return meanings;
}

function centred(rows: number[][]): number[][] {
  const centre = (rows[0] ?? []).map((_, column) => mean(rows.map((row) => row[column])));
  return rows.map((row) => row.map((value, column) => value - centre[column]));
}

/** One point for each of a question's answers, and the number of axes that they lie on. */
export function pointsOf(
  question: Question,
  assessments: readonly Assessment[],
): { points: Point[]; axisCount: number } {
  const [asked, inReference] = [[question.text], question.references].map(
    (texts) => new Set(texts.flatMap(contentWords).map(stemOf)),
  );
  const measures = {
    question: assessments.map(() => [1]),
    verdict: centred(assessments.map(({ logits }) => logits.map((logit) => logit - mean(logits)))),
    overlap: centred(assessments.map(({ features }) => OVERLAP_FEATURES.map((name) => features[name] ?? 0))),
    length: centred(assessments.map(({ wording }) => [Math.log1p(wording.words.length)])),
    meaning: meaningsOf(assessments.flatMap(({ embedding }) => (embedding ? [embedding] : []))),
  };

  let axisCount = 0;
  const axesByKind = new Map(Object.keys(LIKENESS).map((kind) => [kind, new Map<string | number, number>()]));
  const points = assessments.map(({ wording }, place) => {
    const [axes, values]: number[][] = [[], []];
    const add = (kind: keyof typeof LIKENESS, pieces: Iterable<[string | number, number]>): void => {
      const known = axesByKind.get(kind) as Map<string | number, number>;
      for (const [piece, value] of pieces) {
        if (!known.has(piece)) known.set(piece, axisCount++);
        axes.push(known.get(piece) as number);
        values.push(value * Math.sqrt(LIKENESS[kind]));
      }
    };
    const content = wording.words.filter((word) => !isFunctionWord(word));
    const stems = content.map(stemOf);
    const each = (pieces: string[]): Profile => new Map(pieces.map((piece) => [piece, 1]));
    const sign = wording.words.some(isNegation) ? '-' : '+';
    add(
      'letters',
      [...wording.letters].map(([piece, value]) => [sign + piece, value]),
    );
    add('ownLetters', letterProfile(content.filter((_, index) => !asked.has(stems[index]))));
    add('pairs', profileOf([...wording.pairs]));
    add('stemPairs', profileOf(wordPairs(['^', ...stems, '$'])));
    add('stem', each(stems));
    add('referenceStem', each(stems.filter((stem) => inReference.has(stem) && !asked.has(stem))));
    for (const [kind, rows] of Object.entries(measures))
      add(kind as keyof typeof measures, (rows[place] ?? []).entries());
    return { axes: Int32Array.from(axes), values: Float32Array.from(values) };
  });
  return { points, axisCount };
}

export function project({ axes, values }: Point, onto: Float64Array): number {
  let sum = 0;
  for (let index = 0; index < axes.length; index++) sum += values[index] * onto[axes[index]];
  return sum;
}

export function addTo(total: Float64Array, { axes, values }: Point, factor: number): void {
  for (let index = 0; index < axes.length; index++) total[axes[index]] += factor * values[index];
}
