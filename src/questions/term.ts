// A word, a name or a symbol.
import { z } from 'zod';
import { setting } from '../common/settings';
import { contentStems } from '../text/words';
import { asksForExample, asksForName, asksForPhrase, asksForSeveral } from './asking';
import { shareOf } from './evidence';
import { alternativesOf } from './terms/alternatives';
import { contextOf } from './terms/context';
import { withoutLeadIn } from './terms/lead-in';
import { termRule } from './terms/term-rule';
import { tidy } from './terms/words';
import type { KindDefinition, KindEvidence } from './types';

const schema = z.strictObject({
  name: z.literal('term'),
  allowSlips: setting(z.boolean(), true, 'Allow a slip of spelling', 'Unless the slip makes another term.'),
});

/** A reference with a subject or a verb says something, and can be said in other words. */
const CLAUSE =
  /^(?:it|they|you|we|there|because|by|so|when|if|yes|no)[ ,]+\S|\S (?:is|are|was|were|has|have|will|can|does|do|not) \S/i;

function isTerm(text: string, isNamed: boolean): boolean {
  const words = text.split(' ').filter((word) => /\p{L}/u.test(word) && !/^(?:the|an?|of)$/i.test(word));
  const isTitle = words.filter((word) => /^\p{Lu}/u.test(word)).length >= Math.max(2, words.length - 1);
  if (text.length > 60 || (!isTitle && CLAUSE.test(text))) return false;
  // Chinese and Japanese put no spaces in a sentence.
  if (/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]{9}/u.test(text)) return false;
  return words.length <= (isTitle ? 6 : isNamed ? 4 : 2);
}

function recognises({ text, references, answers }: KindEvidence): boolean {
  if (references.length === 0 || asksForPhrase(text)) return false;
  const asked = new Set(contentStems(text));
  const lengthOf = (answer: string): number =>
    contentStems(withoutLeadIn(tidy(answer))).filter((stem) => !asked.has(stem)).length;
  if (asksForSeveral(text) && asksForExample(text)) return false;
  const isNamed = asksForName(text);
  const terms = references.flatMap(alternativesOf);
  if (!terms.every((each) => isTerm(each, isNamed))) return false;
  const longest = Math.max(...terms.map((each) => contentStems(each).length));
  return shareOf(answers, (answer) => lengthOf(answer) > longest + 1) <= 0.5;
}

export const term: KindDefinition<typeof schema> = {
  title: 'Term',
  schema,
  recognises,
  ruleFor: ({ text, references }, { allowSlips }) => termRule(references, contextOf(text, allowSlips)),
};
