// The ticks that the screen shows for a row: the teacher's own, or those that Enter would give it.
import type { SuggestedTick, Ticks } from '../../api/types';
import { ticksIn, ticksOfSuggestion } from '../../classroom/ticks';
import type { OpenQuestion } from './open-question.svelte';
import { needsAnotherLook, type Row } from './rows';
import { commonMarkIn, precedentOf } from './shared-marks';
import type { Answer } from './sheet.svelte';

interface ShownTicks {
  ticks: Ticks | null;
  /** The ids of those that are a suggestion or the group's mark, and are not stored yet. */
  proposed: string[];
  /** By id, the sentence that makes each suggested key point. */
  sentences?: Record<string, string | undefined>;
}

const judgedIn = (ticks: Ticks | null): string[] => (ticks ? [...ticks.made, ...ticks.missing] : []);

/** A suggestion only fills in what the teacher has not judged. */
function withSuggested(own: Ticks | null, suggested: readonly SuggestedTick[], { text }: Answer): ShownTicks {
  const added = suggested.filter(({ id }) => !judgedIn(own).includes(id));
  const { made, missing } = ticksOfSuggestion(added);
  return {
    ticks: { made: [...(own?.made ?? []), ...made], missing: [...(own?.missing ?? []), ...missing] },
    proposed: added.map(({ id }) => id),
    sentences: Object.fromEntries(
      added.map(({ id, sentence }) => [id, sentence ? text.slice(...sentence) : undefined]),
    ),
  };
}

export function shownTicks(open: OpenQuestion, row: Row): ShownTicks {
  const marked = commonMarkIn(row);
  const own = { ticks: ticksIn(marked?.marking.given), proposed: [] };
  if (needsAnotherLook(row)) {
    const suggestion = own.ticks && open.lookAgainTicksFor(row);
    return suggestion ? withSuggested(own.ticks, suggestion.ticks, suggestion.answer) : own;
  }
  const precedent = precedentOf(row);
  if (precedent) {
    const ticks = ticksIn(precedent.marking.given);
    return { ticks, proposed: judgedIn(ticks) };
  }
  const suggestion = marked ? undefined : open.suggestionFor(row);
  return suggestion?.ticks ? withSuggested(null, suggestion.ticks, suggestion.answer) : own;
}
