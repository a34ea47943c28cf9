import { groupBy } from '../../common/group-by';
import type { Random } from '../../common/random';
import { type Arrays, floats, integers } from '../../engine/arrays';
import { batchesOfSimilarLength, inGroupsOf, paddedLength } from '../../engine/batching';
import { MASKED_BIAS } from '../../engine/layers/attention';
import { sum } from '../../statistics/summary';
import type { Tokens } from '../vocabulary';
import { chunksOf, lengthOf, type Query, type RowCount, type Span, TOKENS_PER_PREDICTION_BATCH } from './model';
import type { SubjectOf } from './subjects';

/** The response tokens. Padding is 0. */
export const MASK = 1;
export const WRONG = 2;
export const RIGHT = 3;
export const RESPONSE_TOKENS = 4;

interface MaskRates {
  maskRate: number;
  fineTuneRate: number;
}

interface MaskedChunk extends Span {
  maskedSteps: number[];
}

/** The model's inputs for `sequences` rows of `length` steps, all padding until they are written. */
class Batch {
  readonly arrays;

  constructor(
    private readonly tokens: Tokens,
    private readonly subjectOf: SubjectOf,
    sequences: number,
    private readonly length: number,
    private readonly slots: number,
  ) {
    this.arrays = {
      subjects: integers(sequences, length),
      responses: integers(sequences, length),
      keyBias: floats(sequences, length),
      maskedRows: integers(sequences, slots),
    };
    this.arrays.keyBias.data.fill(MASKED_BIAS);
  }

  writeHistory(sequence: number, { start, end }: Span): void {
    const { skill, item, correct } = this.tokens;
    const { subjects, responses, keyBias } = this.arrays;
    for (let row = start, at = sequence * this.length; row < end; row++, at++) {
      subjects.data[at] = this.subjectOf(skill[row], item[row]);
      responses.data[at] = correct[row] ? RIGHT : WRONG;
      keyBias.data[at] = 0;
    }
  }

  writeMask(sequence: number, step: number, slot: number, skill: number, item: number): void {
    const at = sequence * this.length + step;
    this.arrays.subjects.data[at] = this.subjectOf(skill, item);
    this.arrays.responses.data[at] = MASK;
    this.arrays.keyBias.data[at] = 0;
    this.arrays.maskedRows.data[sequence * this.slots + slot] = at;
  }
}

/** Hides responses for the model to recover: only the last one, or a random share of them. */
function chooseMasked(length: number, rates: MaskRates, random: Random): number[] {
  if (random.chance(rates.fineTuneRate)) return [length - 1];
  const steps = [];
  for (let step = 0; step < length; step++) if (random.chance(rates.maskRate)) steps.push(step);
  return steps;
}

/** Room for a sequence's masked steps: one size that nearly every batch of this length fits, else all of them. */
function slotsFor(chunks: MaskedChunk[], length: number, { maskRate }: MaskRates): number {
  const usual = Math.min(length, Math.ceil(length * maskRate + 4 * Math.sqrt(length * maskRate * (1 - maskRate))));
  return chunks.every(({ maskedSteps }) => maskedSteps.length <= usual) ? usual : length;
}

/** One epoch of masked correctness recovery. */
export function maskedBatches(
  tokens: Tokens,
  subjectOf: SubjectOf,
  students: Span[],
  settings: MaskRates & { batchSize: number; maxLength: number },
  random: Random,
): (() => Arrays)[] {
  const { batchSize, maxLength } = settings;
  const chunks = students
    .flatMap((student) => chunksOf(student, maxLength))
    .map(({ start, end }): MaskedChunk => ({ start, end, maskedSteps: chooseMasked(end - start, settings, random) }));
  const paddedLengthOf = (chunk: Span): number => paddedLength(lengthOf(chunk), maxLength);
  const groups = batchesOfSimilarLength(chunks, paddedLengthOf, batchSize, random);
  // Every masked response weighs the same, as it would in batches of mixed lengths.
  const lossWeight = groups.length / sum(chunks.map(({ maskedSteps }) => maskedSteps.length));

  return groups.map((group) => () => {
    const length = Math.max(...group.map(paddedLengthOf));
    const slots = slotsFor(group, length, settings);
    const batch = new Batch(tokens, subjectOf, batchSize, length, slots);
    const targets = integers(batchSize, slots);
    const lossWeights = floats(batchSize, slots);
    group.forEach((chunk, sequence) => {
      batch.writeHistory(sequence, chunk);
      chunk.maskedSteps.forEach((step, slot) => {
        const row = chunk.start + step;
        batch.writeMask(sequence, step, slot, tokens.skill[row], tokens.item[row]);
        targets.data[sequence * slots + slot] = tokens.correct[row] ? RIGHT : WRONG;
        lossWeights.data[sequence * slots + slot] = lossWeight;
      });
    });
    return { ...batch.arrays, targets, lossWeights };
  });
}

/** Each query as a true prefix: as much of its history as fits, then its subject with a masked response. */
export function* prefixBatches(
  tokens: Tokens,
  subjectOf: SubjectOf,
  queries: readonly Query[],
  maxLength: number,
  rowCount?: RowCount,
): Generator<{ indices: number[]; batch: Arrays }> {
  const historyOf = ({ start, end }: Span): Span => ({ start: Math.max(start, end - maxLength + 1), end });
  const byLength = groupBy(queries.keys(), (index) => paddedLength(lengthOf(historyOf(queries[index])) + 1, maxLength));
  for (const [length, all] of byLength) {
    const sequences = rowCount?.(all.length) ?? Math.ceil(TOKENS_PER_PREDICTION_BATCH / length);
    for (const indices of inGroupsOf(sequences, all)) {
      const batch = new Batch(tokens, subjectOf, sequences, length, 1);
      indices.forEach((index, sequence) => {
        const history = historyOf(queries[index]);
        batch.writeHistory(sequence, history);
        batch.writeMask(sequence, lengthOf(history), 0, queries[index].skill, queries[index].item);
      });
      yield { indices, batch: batch.arrays };
    }
  }
}

/** One sequence of full length, which asks about the last response of the history that fits. */
export function lastResponseBatch(tokens: Tokens, subjectOf: SubjectOf, { start, end }: Span, length: number): Arrays {
  const last = Math.min(end, start + length) - 1;
  const batch = new Batch(tokens, subjectOf, 1, length, 1);
  batch.writeHistory(0, { start, end: last });
  batch.writeMask(0, last - start, 0, tokens.skill[last], tokens.item[last]);
  return batch.arrays;
}
