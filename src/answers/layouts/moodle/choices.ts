// Moodle words a question as each attempt showed it, so choices and pairs to match come in each attempt's own order.

import { groupBy } from '../../../common/group-by';
import { textKey } from '../../cells';

interface ParsedQuestion {
  heading: string;
  text: string;
  /** The same in whatever order the choices come. */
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

/** Each way to split the text as "Stem: a; b; c". */
function choiceSplitsOf(text: string): (ParsedQuestion & { choices: string[] })[] {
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

function parseOtherQuestion(text: string): ParsedQuestion {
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
 * Parses each of a file's question texts, which are given with their responses and right answers.
 * Prose may have a colon and semicolons too, so a list counts as choices only if an answer is among them, or if it
 * comes in two orders.
 */
export function parseQuestions(answersByText: Map<string, Set<string>>): Map<string, ParsedQuestion> {
  const splits = [...answersByText].flatMap(([text, answers]) => {
    const given = [...answers].flatMap(itemsOf);
    return (MATCHING.test(text) ? [] : choiceSplitsOf(text)).map((split) => ({
      ...split,
      source: text,
      chosen: split.choices.filter((choice) => given.includes(choice)).length,
    }));
  });
  const byKey = groupBy(splits, ({ key }) => key);
  // The best split of each text comes last: the one that most texts share, then the one that holds most of the answers.
  const ranked = splits
    .map((split) => ({ ...split, orders: byKey.get(split.key)?.length ?? 0 }))
    .filter(({ orders, chosen }) => orders > 1 || chosen > 0)
    .sort((a, b) => a.orders - b.orders || a.chosen - b.chosen || a.choices.length - b.choices.length);
  const best = new Map(ranked.map((split) => [split.source, split]));
  return new Map([...answersByText.keys()].map((text) => [text, best.get(text) ?? parseOtherQuestion(text)]));
}
