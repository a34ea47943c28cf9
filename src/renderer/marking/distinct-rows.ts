// The list of a closed question: a row for each distinct answer.
import type { Assessment } from '../../api/types';
import { distinctAnswers } from '../../classroom/rulings';
import { type LiveRulings, STANDINGS } from './live-rulings.svelte';
import { type Row, rowsOf, unwrittenRows } from './rows';
import type { Sheet } from './sheet.svelte';

/** A proposal that is her own earlier mark comes before the rule's, and then the most points come first. */
function placeOf(assessment?: Assessment): number[] {
  if (!assessment) return [0, 0, 0];
  const { standing, proposal, ruling } = assessment;
  return [STANDINGS.indexOf(standing), Number(proposal?.origin !== 'group'), -(ruling.share ?? 2)];
}

/** Those that need the teacher first, and the commonest first among equals. */
export function distinctRows(sheet: Sheet, rulings: LiveRulings): Row[] {
  const distinct = [...distinctAnswers(sheet.written).values()].map((copies) => {
    const rows = rowsOf(copies, { isDistinct: true });
    return { rows, place: [...placeOf(rulings.ofRow(rows[0])), -copies.length] };
  });
  distinct.sort((a, b) => a.place.map((value, index) => value - b.place[index]).find(Boolean) ?? 0);
  return [...distinct.flatMap(({ rows }) => rows), ...unwrittenRows(sheet)];
}
