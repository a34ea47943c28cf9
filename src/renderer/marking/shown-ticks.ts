// The ticks that the screen shows for a row: the teacher's own, or those that Enter would give it.
import type { Ticks } from '../../api/types';
import { ticksIn, ticksOfSuggestion } from '../../classroom/ticks';
import type { OpenQuestion } from './open-question.svelte';
import { needsAnotherLook, type Row } from './rows';
import { commonMarkIn, precedentOf } from './shared-marks';

interface ShownTicks {
  ticks: Ticks | null;
  /** They are a suggestion or the group's mark, and are not stored yet. */
  isProposed: boolean;
  /** By id, the sentence that makes each suggested key point. */
  sentences?: Record<string, string | undefined>;
}

export const ticksOfRow = (row: Row): Ticks | null => ticksIn(commonMarkIn(row)?.marking.given);

export function shownTicks(open: OpenQuestion, row: Row): ShownTicks {
  const own = { ticks: ticksOfRow(row), isProposed: false };
  if (needsAnotherLook(row)) return own;
  const precedent = precedentOf(row);
  if (precedent) return { ticks: ticksIn(precedent.marking.given), isProposed: true };
  const suggestion = commonMarkIn(row) ? undefined : open.suggestionFor(row);
  if (!suggestion?.ticks) return own;
  const { ticks, answer } = suggestion;
  const sentences = ticks.flatMap(({ id, sentence }) => (sentence ? [[id, answer.text.slice(...sentence)]] : []));
  return { ticks: ticksOfSuggestion(ticks), isProposed: true, sentences: Object.fromEntries(sentences) };
}
