// A classical model goes on from a saved fit by taking it as its prior. What the new data says nothing of stays as it was.
import type { FloatArrays } from '../../../engine/arrays';
import type { EarlierEstimate } from '../../../statistics/sparse-logistic';
import type { Log } from '../../log';
import type { Vocabulary } from '../../vocabulary';
import type { WarmStart } from '../model';
import { singleSkillsOf } from '../single-skills';

export interface EarlierFit extends Pick<WarmStart, 'weights' | 'vocabulary'>, Pick<EarlierEstimate, 'evidence'> {}

/** A saved fit has no counts, so its evidence is reckoned from its responses for each skill, against the new log's. */
export function earlierFitOf({ weights, vocabulary, otherResponses }: WarmStart, log: Log): EarlierFit {
  const practised = new Set([...new Set(log.skillSet)].flatMap((skillSet) => log.skillSets[skillSet]));
  const earlierSkills = singleSkillsOf(vocabulary).names.length - 1;
  return { weights, vocabulary, evidence: otherResponses / earlierSkills / (log.correct.length / practised.size) };
}

/** Runs of saved values, each with the index at which it now starts. */
export type Blocks = [start: number, values: ArrayLike<number>][];

/** How a model finds its saved weights among today's, which are laid out for more skills and items. */
export type Relocate = (weights: FloatArrays, vocabulary: Vocabulary) => Blocks;

export function earlierEstimate(
  earlier: EarlierFit | undefined,
  size: number,
  relocate: Relocate,
): EarlierEstimate | undefined {
  if (!earlier) return undefined;
  const values = new Float64Array(size).fill(NaN);
  for (const [start, block] of relocate(earlier.weights, earlier.vocabulary)) values.set(block, start);
  return { values, evidence: earlier.evidence };
}
