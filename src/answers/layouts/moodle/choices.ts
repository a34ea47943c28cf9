// Moodle words a question as each attempt showed it, so choices and pairs to match come in each attempt's own order.

import { groupBy } from '../../../common/group-by';
import { textKey } from '../../cells';

export interface Wording {
  heading: string;
  text: string;
  /** The same for every order. */
  key: string;
  /** Puts the parts of a response, or of a right answer, in one order. */
  inOrder(answer: string): string;
}

/** "Stem {a; b} -> {x; y}". */
const MATCHING = /^(.*?)\s*\{(.*)\} -> \{(.*)\}$/s;
/** A choice may itself have a colon, so each of the first few is tried as the end of the stem. */
const COLONS_TRIED = 12;

const itemsOf = (list: string): string[] => list.split(/;\s/).map((item) => item.trim());
const sorted = (list: string): string => itemsOf(list).sort().join('; ');

/** Each way to read the text as "Stem: a; b; c". */
function readingsOf(text: string): (Wording & { choices: string[] })[] {
  const colons = [...text.matchAll(/:\s/g)].slice(0, COLONS_TRIED).map(({ index }) => index);
  return colons.flatMap((colon) => {
    const heading = text.slice(0, colon).trim();
    const choices = itemsOf(text.slice(colon + 1)).sort();
    if (choices.length < 2) return [];
    const inOrder = (answer: string): string =>
      itemsOf(answer).every((item) => choices.includes(item)) ? sorted(answer) : answer;
    const listed = [heading, ...choices.map((choice) => `• ${choice}`)].join('\n');
    return { heading, text: listed, key: textKey(listed), inOrder, choices };
  });
}

function otherWording(text: string): Wording {
  const [, stem, left, right] = MATCHING.exec(text) ?? [];
  if (stem) {
    const listed = `${stem} {${sorted(left)}} -> {${sorted(right)}}`;
    return { heading: stem, text: listed, key: textKey(listed), inOrder: sorted };
  }
  // Gaps to fill list their choices in braces.
  const key = text.replace(/\{([^{}]*)\}/g, (_, list: string) =>
    list
      .split(/\s*;\s| \/ /)
      .sort()
      .join(';'),
  );
  return { heading: text, text, key: textKey(key), inOrder: (answer) => answer };
}

/**
 * One wording for each of a file's question texts, given with the responses and right answers that stand beside it.
 * Prose may have a colon and semicolons too, so a list counts as choices only if an answer is among them, or if it
 * comes in two orders.
 */
export function wordingsOf(answersByText: Map<string, Set<string>>): Map<string, Wording> {
  const readings = [...answersByText].flatMap(([text, answers]) => {
    const given = [...answers].flatMap(itemsOf);
    return (MATCHING.test(text) ? [] : readingsOf(text)).map((reading) => ({
      ...reading,
      source: text,
      chosen: reading.choices.filter((choice) => given.includes(choice)).length,
    }));
  });
  const byKey = groupBy(readings, ({ key }) => key);
  // The best reading of each text comes last: that which most texts share, then that with the most of the answers.
  const ranked = readings
    .map((reading) => ({ ...reading, orders: byKey.get(reading.key)?.length ?? 0 }))
    .filter(({ orders, chosen }) => orders > 1 || chosen > 0)
    .sort((a, b) => a.orders - b.orders || a.chosen - b.chosen || a.choices.length - b.choices.length);
  const best = new Map(ranked.map((reading) => [reading.source, reading]));
  return new Map([...answersByText.keys()].map((text) => [text, best.get(text) ?? otherWording(text)]));
}
