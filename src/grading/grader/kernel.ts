// The kernel by which a mark on one answer moves the others, as one sparse vector of features for each answer.
import { dot } from '../../statistics/softmax';
import { mean } from '../../statistics/summary';
import type { Question } from '../types';
import { stemOf } from '../../text/stem';
import { contentStems, isFunctionWord, isNegation } from '../../text/words';
import type { Assessment } from './assess';
import { letterProfile, type Profile, profileOf, wordPairs } from './profile';

/**
 * How far one mark moves another answer's logits, for each way in which two answers can be alike. Chosen on questions of
 * the training splits, by the log loss after random marks.
 */
const KERNEL_WEIGHTS = {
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
  /** These three let the marks say how far the grader's own evidence can be trusted on this question. */
  verdict: 0.4,
  overlap: 2.5,
  length: 1,
  /** A pair classifier's embedding, and that of a grader that compares meanings, which tells more. */
  embedding: 3,
  comparison: 12,
};
/** The higher, the closer two embeddings must be to count as alike. */
const RBF_GAMMAS = { embedding: 10, comparison: 5 };
/** The rank of the approximation to the embeddings' kernel. */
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

/** The kernel of two answers is the dot product of their vectors. */
export interface SparseVector {
  axes: Int32Array;
  values: Float32Array;
}

export interface KernelFeatures {
  vectors: SparseVector[];
  axisCount: number;
}

/**
 * Short vectors whose dot products approximate an RBF kernel on the embeddings, by a pivoted Cholesky factorisation.
 * Comparing every answer with every marked one would take too long in a large class.
 */
function lowRankFeatures(embeddings: readonly Float32Array[], gamma: number): number[][] {
  const lengths = embeddings.map((embedding) => Math.sqrt(dot(embedding, embedding)));
  const rows = embeddings.map((): number[] => []);
  const residuals = embeddings.map(() => 1);
  for (let count = 0; count < Math.min(LANDMARKS, embeddings.length); count++) {
    const landmark = residuals.reduce((best, value, place) => (value > residuals[best] ? place : best), 0);
    if (residuals[landmark] < 1e-3) break;
    const landmarkRow = [...rows[landmark]];
    const scale = Math.sqrt(residuals[landmark]);
    embeddings.forEach((embedding, place) => {
      const cosine = dot(embedding, embeddings[landmark]) / (lengths[place] * lengths[landmark] || 1);
      const value = (Math.exp(gamma * (cosine - 1)) - dot(landmarkRow, rows[place])) / scale;
      rows[place].push(value);
      residuals[place] -= value ** 2;
    });
  }
  return rows;
}

/** An answer that another grader read has no embedding, and gets no features. */
function embeddingFeatures(assessments: readonly Assessment[], kind: keyof typeof RBF_GAMMAS): number[][] {
  const embeddings = assessments.map(({ embedding, support }) =>
    kind === (support ? 'comparison' : 'embedding') ? embedding : undefined,
  );
  const rows = lowRankFeatures(
    embeddings.filter((embedding) => embedding !== undefined),
    RBF_GAMMAS[kind],
  );
  let taken = 0;
  return embeddings.map((embedding) => (embedding ? rows[taken++] : []));
}

function centred(rows: number[][]): number[][] {
  const centre = (rows[0] ?? []).map((_, column) => mean(rows.map((row) => row[column])));
  return rows.map((row) => row.map((value, column) => value - centre[column]));
}

/** One vector for each of a question's answers, and the number of axes that they lie on. */
export function kernelFeaturesOf(question: Question, assessments: readonly Assessment[]): KernelFeatures {
  const asked = new Set(contentStems(question.text));
  const inReference = new Set(question.references.flatMap(contentStems));
  const denseFeatures = {
    question: assessments.map(() => [1]),
    verdict: centred(assessments.map(({ logits }) => logits.map((logit) => logit - mean(logits)))),
    overlap: centred(assessments.map(({ features }) => OVERLAP_FEATURES.map((name) => features[name] ?? 0))),
    length: centred(assessments.map(({ analysed }) => [Math.log1p(analysed.words.length)])),
    embedding: embeddingFeatures(assessments, 'embedding'),
    comparison: embeddingFeatures(assessments, 'comparison'),
  };

  let axisCount = 0;
  const axesByKind = new Map(Object.keys(KERNEL_WEIGHTS).map((kind) => [kind, new Map<string | number, number>()]));
  const vectors = assessments.map(({ analysed }, place) => {
    const axes: number[] = [];
    const values: number[] = [];
    const add = (kind: keyof typeof KERNEL_WEIGHTS, features: Iterable<[string | number, number]>): void => {
      const known = axesByKind.get(kind) as Map<string | number, number>;
      for (const [feature, value] of features) {
        if (!known.has(feature)) known.set(feature, axisCount++);
        axes.push(known.get(feature) as number);
        values.push(value * Math.sqrt(KERNEL_WEIGHTS[kind]));
      }
    };
    const content = analysed.words.filter((word) => !isFunctionWord(word));
    const stems = content.map(stemOf);
    const indicators = (features: string[]): Profile => new Map(features.map((feature) => [feature, 1]));
    const sign = analysed.words.some(isNegation) ? '-' : '+';
    add('letters', new Map([...analysed.letters].map(([feature, value]) => [sign + feature, value])));
    add('ownLetters', letterProfile(content.filter((_, index) => !asked.has(stems[index]))));
    add('pairs', profileOf([...analysed.pairs]));
    add('stemPairs', profileOf(wordPairs(['^', ...stems, '$'])));
    add('stem', indicators(stems));
    add('referenceStem', indicators(stems.filter((stem) => inReference.has(stem) && !asked.has(stem))));
    for (const [kind, rows] of Object.entries(denseFeatures))
      add(kind as keyof typeof denseFeatures, rows[place].entries());
    return { axes: Int32Array.from(axes), values: Float32Array.from(values) };
  });
  return { vectors: vectors, axisCount };
}

export function project({ axes, values }: SparseVector, onto: Float64Array): number {
  let sum = 0;
  for (let index = 0; index < axes.length; index++) sum += values[index] * onto[axes[index]];
  return sum;
}

export function addTo(total: Float64Array, { axes, values }: SparseVector, factor: number): void {
  for (let index = 0; index < axes.length; index++) total[axes[index]] += factor * values[index];
}
