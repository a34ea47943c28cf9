import { type Arrays, floats, integers } from '../../engine/arrays';
import { MASKED_BIAS } from '../../engine/layers/attention';
import type { TokenPair } from './tokenizer';

/** Rounds up in small steps: for a large model, padding costs more than compiling another graph. */
export function paddedTokens({ ids }: TokenPair, longest: number): number {
  const step = ids.length <= 64 ? 8 : ids.length <= 128 ? 16 : 64;
  return Math.min(longest, Math.ceil(ids.length / step) * step);
}

/**
 * The network's inputs, padded to `sequences` rows of `length`.
 * @param wanted For each pair, the same number of positions whose outputs are needed. By default, the first token.
 */
export function pairBatch(
  pairs: TokenPair[],
  sequences: number,
  length: number,
  wanted = pairs.map(() => [0]),
): Arrays {
  const ids = integers(sequences, length);
  const segments = integers(sequences, length);
  const keyBias = floats(sequences, length);
  const slots = wanted[0].length;
  const wantedRows = integers(sequences, slots);
  keyBias.data.fill(MASKED_BIAS);
  pairs.forEach((pair, sequence) => {
    const start = sequence * length;
    ids.data.set(pair.ids, start);
    segments.data.fill(1, start + pair.secondStart, start + pair.ids.length);
    keyBias.data.fill(0, start, start + pair.ids.length);
    wantedRows.data.set(
      wanted[sequence].map((position) => start + position),
      sequence * slots,
    );
  });
  return { ids, segments, keyBias, wantedRows };
}
