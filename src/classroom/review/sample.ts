// The blind sample that a teacher marks before she accepts the remaining suggestions.
import { Random } from '../../common/random';
import { wilsonInterval } from '../../statistics/wilson';
import { ticksOfSuggestion } from '../ticks';
import type { Advice, SampleAgreement, SampledAnswer } from './types';

const SAMPLED_FRACTION = 0.1;
const FEWEST = 10;
const MOST = 20;
const Z_95 = 1.96;

/** The same unmarked answers always give the same sample, so it cannot be drawn again until it looks good. */
export function drawSample(suggestions: Advice['suggestions']): SampledAnswer[] {
  const ids = Object.keys(suggestions).map(Number);
  return new Random(ids.join())
    .shuffled(ids)
    .slice(0, Math.min(MOST, Math.max(FEWEST, Math.round(ids.length * SAMPLED_FRACTION))))
    .map((answerId) => {
      const { mark, ticks } = suggestions[answerId];
      return { answerId, suggestion: mark, ...(ticks && { ticks: ticksOfSuggestion(ticks) }) };
    });
}

/** Wilson's interval, narrowed for a sample drawn without replacement. `population` includes the sample. */
export function sampleAgreement(agreed: number, size: number, population: number): SampleAgreement {
  const effectiveSize = (size * Math.max(1, population - 1)) / (population - size);
  return { agreed, size, ...wilsonInterval(agreed / size, effectiveSize, Z_95) };
}
