import { inGroupsOf } from '../engine/batching';
import { countsOf } from '../text/counts';

/** One short answer says little about its language. */
const POOLED = 10;
const SMALLEST_SHARE = 0.1;

/** The ISO 639-1 codes of the languages that a fair share of the texts are in. */
export async function languagesOf(texts: readonly string[]): Promise<string[]> {
  const { eld } = await import('eld/small');
  const found = inGroupsOf(POOLED, texts).map((group) => eld.detect(group.join(' ')).language);
  const common = [...countsOf(found)].filter(([, count]) => count >= SMALLEST_SHARE * found.length);
  return common.flatMap(([language]) => language || []);
}
