// The options that a question lists in its own text: "… A oxygen B carbon dioxide", "… (a) iron (b) tin", "1. … 2. …".
import { unpunctuated } from '../terms/words';

export interface Option {
  /** A capital letter or a number, such as B, 2 or II. */
  label: string;
  text: string;
}

/** The labels of options that a question does not list. */
export const LETTERS = [...'ABCDEFGH'];
const CAPITALS = [...LETTERS, 'I', 'J'];
const LABELS = [
  CAPITALS,
  CAPITALS.map((letter) => letter.toLowerCase()),
  [...'123456789'],
  'i ii iii iv v vi'.split(' '),
  'I II III IV V VI'.split(' '),
];
const STYLES = [String.raw`\(#\)`, String.raw`\[#\]`, String.raw`#\)`, String.raw`#\.(?!\d)`, '#:', '# ?[-–=] '];
const BARE = String.raw`#(?=\s)`;

function optionsIn(text: string, labels: string[], style: string): Option[] {
  const markers = (label: string): RegExpExecArray[] => [
    ...text.matchAll(new RegExp(String.raw`(?<=^|[\s,;?:])${style.replace('#', label)}`, 'g')),
  ];
  const endOf = (marker: RegExpExecArray): number => marker.index + marker[0].length;
  const after = (marker: RegExpExecArray, label: string): RegExpExecArray | undefined =>
    markers(label).find(({ index }) => index > endOf(marker) + 1);
  // A bare "A" is also the article, so the list is taken to begin at the last one that follows the end of a sentence.
  const opens = ({ index }: RegExpExecArray): boolean =>
    style !== BARE || /(?:[?:.…_)]\s+|\n\s*)$/.test(text.slice(Math.max(0, index - 9), index));
  const first = markers(labels[0]).findLast((marker) => opens(marker) && after(marker, labels[1]));
  if (!first) return [];

  const found = [first];
  for (const label of labels.slice(1)) {
    const next = after(found[found.length - 1], label);
    if (!next) break;
    found.push(next);
  }
  return found.map((marker, place) => {
    const written = text.slice(endOf(marker), found[place + 1]?.index).trim();
    // An instruction may follow the last option.
    const own = written.split(
      /\n|[.?] (?=(?:Choose|Select|Tick|Pick|Circle|Write|Give)\b)| [([]\d+ (?:marks?|points?)/,
    )[0];
    return { label: labels[place].toUpperCase(), text: unpunctuated(own.replace(/(?:[,;]|,? or)$/, '')) };
  });
}

/** Empty if the question lists none. */
export function listedOptions(question: string): Option[] {
  const lists = LABELS.flatMap((labels) => STYLES.map((style) => optionsIn(question, labels, style)));
  const longest = lists.reduce((best, list) => (list.length > best.length ? list : best));
  const options = longest.length > 0 ? longest : optionsIn(question, CAPITALS, BARE);
  return options.every(({ text }) => text !== '' && !/^(?:and|or)$/.test(text)) ? options : [];
}
