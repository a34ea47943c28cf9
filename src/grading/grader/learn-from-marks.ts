import { dot, softmax } from '../../statistics/softmax';
import { type Mark, MARKS } from '../types';
import type { Assessment } from './assess';
import { cosine, type Profile, profileOf } from './profile';

/** How far one mark moves another answer's logits, for each way in which two answers can be alike. */
export interface Likeness {
  /** Any two answers to the question: the teacher may be stricter or milder than the grader. */
  question: number;
  words: number;
  pairs: number;
  meaning: number;
  /** The higher, the closer two embeddings must be to count as alike. */
  meaningFocus: number;
  /** Lets the marks say how far the grader's own verdicts can be trusted on this question. */
  verdict: number;
}

/** Chosen by the log loss on validation questions after 5, 10 and 20 random marks. */
export const LIKENESS: Likeness = { question: 0.2, words: 5, pairs: 1, meaning: 2.5, meaningFocus: 10, verdict: 0.02 };
/** An answer in the very words of a marked one follows that mark. */
const SAME_WORDS = 8;
const SWEEPS = 30;

interface Point {
  text: string;
  letters: Profile;
  pairs: Profile;
  direction?: Float32Array;
  verdict: number[];
}

function pointOf({ wording, embedding, logits }: Assessment): Point {
  const length = embedding ? Math.sqrt(dot(embedding, embedding)) : 1;
  const centre = logits.reduce((sum, logit) => sum + logit) / logits.length;
  return {
    text: wording.words.join(' '),
    letters: wording.letters,
    pairs: profileOf([...wording.pairs]),
    direction: embedding?.map((value) => value / length),
    verdict: logits.map((logit) => logit - centre),
  };
}

function kernel(a: Point, b: Point, weights: Likeness): number {
  const meaning = a.direction && b.direction ? Math.exp(weights.meaningFocus * (dot(a.direction, b.direction) - 1)) : 0;
  return (
    weights.question +
    weights.words * cosine(a.letters, b.letters) +
    weights.pairs * cosine(a.pairs, b.pairs) +
    weights.meaning * meaning +
    weights.verdict * dot(a.verdict, b.verdict)
  );
}

/**
 * The chances of each mark for one question's answers, given the marks so far. This is a Gaussian-process
 * classifier whose prior mean is the grader's verdict, so with no marks it changes nothing.
 */
export function learnFromMarks(
  assessments: readonly Assessment[],
  marks: readonly (Mark | undefined)[],
  weights = LIKENESS,
): number[][] {
  const marked = marks.flatMap((mark, index) => (mark ? [{ index, target: MARKS.indexOf(mark) }] : []));
  if (marked.length === 0) return assessments.map(({ logits }) => softmax(logits));
  const points = assessments.map(pointOf);
  const likeness = points.map((point) =>
    Float32Array.from(marked, ({ index }) => kernel(point, points[index], weights)),
  );

  // At the most likely solution, each marked answer pulls by what is left of its error.
  const pulls = MARKS.map(() => new Float64Array(marked.length));
  const logitsAt = (index: number): number[] =>
    assessments[index].logits.map((logit, mark) => logit + dot(likeness[index], pulls[mark]));
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    marked.forEach(({ index, target }, place) => {
      const step = 1 / (1 + likeness[index][place] / 2);
      softmax(logitsAt(index)).forEach(
        (chance, mark) => (pulls[mark][place] += step * (Number(mark === target) - chance - pulls[mark][place])),
      );
    });
  }

  return points.map(({ text }, index) => {
    const twins = marked.filter((other) => text !== '' && points[other.index].text === text);
    const votes = MARKS.map((_, mark) => twins.filter(({ target }) => target === mark).length);
    return softmax(logitsAt(index)).map(
      (chance, mark) => (chance + SAME_WORDS * votes[mark]) / (1 + SAME_WORDS * twins.length),
    );
  });
}
