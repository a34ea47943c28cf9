// Which things a list names, among those that are known: the question's options, or else the reference's items.
import { stemOf } from '../../text/stem';
import { isFunctionWord } from '../../text/words';
import type { Context } from '../terms/context';
import { withoutLeadIn } from '../terms/lead-in';
import { remembered } from '../terms/remembered';
import { termRule } from '../terms/term-rule';
import { isListed, tidy, wordsIn } from '../terms/words';
import type { Option } from './listed-options';
import { exactKey, labelIn, optionReader } from './read-option';
import { itemsOf, labelsIn, piecesOf } from './split-list';

export interface Ticks {
  /** In the order given. Something that is not known is its own text. */
  named: (Option | string)[];
  /** A piece that may or may not be one of the known things. */
  unclear?: string;
}

const MOST_PIECES = 40;

/** `arePicked` says that the answers are options, so that one which is merely like a right one is another option. */
export function tickReader(known: Option[], context: Context, arePicked: boolean): (list: string) => Ticks {
  const labels = known.flatMap(({ label }) => label || []);
  const read = remembered(optionReader(known, context));
  const worded = known.filter(({ text }) => text !== '');
  const rules = worded.map(({ text }) => termRule([text], context));
  const spelt = worded
    .map((option) => ({ option, keys: piecesOf(option.text).map((piece) => exactKey(piece).toLowerCase()) }))
    .filter(({ keys }) => keys.length > 1)
    .sort((a, b) => b.keys.length - a.keys.length);

  const readPiece = remembered((piece): Ticks => {
    const options = read(piece);
    if (options.length > 0) return options.length === 1 ? { named: options } : { named: [], unclear: piece };
    const spaced = piece.split(/[ /]+/, MOST_PIECES).map(read);
    if (spaced.length < MOST_PIECES && spaced.every((each) => each.length === 1)) return { named: spaced.flat() };
    const isLabelOrHedge = labelIn(piece)?.match(/^[A-H]$/) || (/ or /i.test(piece) && piece.split(' ').length < 6);
    if (isLabelOrHedge && !worded.some(({ text }) => text.length === 1)) return { named: [], unclear: piece };
    const shares = rules.map((rule) => rule(piece).share);
    if ((!arePicked || labels.length > 0) && shares.filter((share) => share === 1).length === 1)
      return { named: [worded[shares.indexOf(1)]] };
    if (labels.length > 0) return { named: [], unclear: piece };
    const words = wordsIn(piece);
    if (
      !arePicked &&
      words.every(({ key }) => context.asked.has(stemOf(key)) || isFunctionWord(key)) &&
      words.length > 2
    )
      return { named: [] };
    if (!arePicked && words.length > 3) return { named: [], unclear: piece };
    const isOtherOption = arePicked && (words.length > 3 || words.every(({ key }) => isListed(key)));
    return shares.every((share) => share === 0) || isOtherOption ? { named: [piece] } : { named: [], unclear: piece };
  });

  /** An option with commas of its own is a run of pieces. */
  function readItem(item: string): Ticks[] {
    if (read(item).length > 0) return [readPiece(item)];
    const pieces = piecesOf(item);
    if (pieces.length > MOST_PIECES) return [{ named: [], unclear: item }];
    const keys = pieces.map((piece) => exactKey(piece).toLowerCase());
    const found: Ticks[] = [];
    for (let place = 0; place < pieces.length;) {
      const run = spelt.find((each) => each.keys.every((key, offset) => key === keys[place + offset]));
      found.push(run ? { named: [run.option] } : readPiece(pieces[place]));
      place += run?.keys.length ?? 1;
    }
    return found;
  }

  function readList(list: string): Ticks {
    const items = /[\n;|]/.test(list) ? itemsOf(list) : [list];
    if (items.length > MOST_PIECES) return { named: [], unclear: list };
    const found = items.flatMap(readItem);
    return { named: found.flatMap(({ named }) => named), unclear: found.find(({ unclear }) => unclear)?.unclear };
  }

  return (list) => {
    const byLabel = read(list).length === 0 ? labelsIn(list, labels) : null;
    // Numbered options may have numbers for their words too.
    const isAlsoWords = byLabel?.some((label) => read(label).length > 1);
    if (byLabel && !isAlsoWords) return { named: byLabel.map((label) => known[labels.indexOf(label)]) };
    // An option may itself begin as a lead-in does: "It is hard".
    const asWritten = readList(list);
    const isAllKnown = !asWritten.unclear && asWritten.named.every((thing) => typeof thing !== 'string');
    const hasLeadIn =
      withoutLeadIn(tidy(list)) !== tidy(list) && !worded.some(({ text }) => withoutLeadIn(text) !== text);
    return isAllKnown || !hasLeadIn ? asWritten : readList(withoutLeadIn(tidy(list)));
  };
}
