// Which option a text names, by its label, its words or both.
import { compareInOrder } from '../terms/compare-words';
import type { Context } from '../terms/context';
import { withoutLeadIn } from '../terms/lead-in';
import { unpunctuated, withoutArticles, type Word, wordsIn } from '../terms/words';
import type { Option } from './listed-options';

const LABEL = String.raw`(?:(?:option|choice|letter|number|statement|no\.) ?|#)?[([]?([a-z]|\d|[ivx]{2,4})`;
const ONLY_LABEL = new RegExp(String.raw`^${LABEL}[)\].:]{0,2}$`, 'i');
const LABEL_FIRST = new RegExp(String.raw`^${LABEL}(?:[)\]:,=]|\.(?!\d)| ?-(?!\d)| )[ .:=]*(?:- )?(.+)$`, 'i');
const LABEL_LAST = new RegExp(String.raw`^(.+?)(?:,| -| =|, so)? ${LABEL}[)\]]?$`, 'i');

/** The label, if the text is nothing else: "b", "(B)", "option B". */
export const labelIn = (text: string): string | undefined => ONLY_LABEL.exec(text)?.[1].toUpperCase();

/** Each way to take the text as a label with some words. */
export function labelledParts(text: string): { label: string; words: string }[] {
  const first = LABEL_FIRST.exec(text);
  const last = LABEL_LAST.exec(text);
  const parts = [...(first ? [[first[1], first[2]]] : []), ...(last ? [[last[2], last[1]]] : [])];
  return parts.map(([label, words]) => ({ label: label.toUpperCase(), words: words.replace(/^\((.*)\)$/, '$1') }));
}

/** Signs count, since options may differ in nothing else: "x > 3" and "x < 3", "1,5" and "1.5". */
export const exactKey = (text: string): string => unpunctuated(text).replaceAll(' ', '');

/** "Speed" names the option "its speed". */
const wordsOf = (text: string): Word[] => withoutArticles(wordsIn(text.replace(/^(?:its|their) (?=\S)/i, '')));

/** Gives every option that a text may name: none if it names none, and two if it can be read in two ways. */
export function optionReader(options: readonly Option[], context: Context): (text: string) => Option[] {
  const known = options.map((option) => ({
    option,
    key: exactKey(option.text),
    words: wordsOf(option.text),
  }));
  const byLabel = (label?: string): Option[] => options.filter((option) => option.label === label);

  function byWords(text: string): Option[] {
    const key = exactKey(text);
    const exact = known.filter((each) => each.key === key);
    if (exact.length > 0) return exact.map(({ option }) => option);
    const words = wordsOf(text);
    const likenesses = known.map((each) => (words.length > 0 ? compareInOrder(words, each.words, context) : 'other'));
    const best = likenesses.includes('same') ? 'same' : 'slip';
    return options.filter((_, place) => likenesses[place] === best);
  }

  function read(text: string): Option[] {
    const whole = [...byLabel(labelIn(text)), ...byWords(text)];
    // In "A carbon dioxide", the A may be a label or an article.
    const mayBeLabel = text.startsWith('A ') && whole.every((option) => !/^an? /i.test(option.text));
    if (whole.length > 0) return [...new Set([...(mayBeLabel ? byLabel('A') : []), ...whole])];
    for (const { label, words } of labelledParts(text)) {
      const labelled = byLabel(label);
      const worded = byWords(words);
      if (labelled.length === 0) continue;
      if (worded.includes(labelled[0]) || /^(?:because|since) /i.test(words)) return labelled;
      if (worded.length > 0) return [...labelled, ...worded];
    }
    return [];
  }

  return (written) => {
    const text = unpunctuated(written);
    const asWritten = read(text);
    const bare = withoutLeadIn(text);
    return asWritten.length > 0 || bare === text ? asWritten : read(unpunctuated(bare));
  };
}
