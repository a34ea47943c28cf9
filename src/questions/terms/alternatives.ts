// The terms that one reference accepts: "trachea / windpipe", "(Charles) Darwin", "cell/plasma membrane".
import { isShortForm } from './symbols';
import { unpunctuated } from './words';

const MOST_ALTERNATIVES = 40;
const ONE_TERM = /fight or flight|all or no(?:thing|ne)|input\/output|read\/write|and\/or|client\/server/i;
const SEPARATOR = / \/ | \| |; |,? (?:or|OR) (?=\S)|[,;.]? (?:also )?(?:accept|allow):? /;
/** A bracket that touches a word, or holds a numeral, is part of the term: iron(III) oxide, print(). */
const BRACKET = /(?<=^| )\((?![IVX]+\))([^()]+)\)(?= |$)|(?<=\p{L}{3})\((e?s)\)/u;
const REFUSED = /[,;.]? \(?(?:but not|do not accept|don't accept|reject|ignore)\b.*$| \(not .*$|, not .*$/i;

function withBracketsResolved(text: string, depth = 0): string[] {
  const found = depth < 3 ? BRACKET.exec(text) : null;
  if (!found) return [text];
  const inside = found[1] ?? found[2];
  const before = text.slice(0, found.index);
  const after = text.slice(found.index + found[0].length);
  const isOtherName = before !== '' && after === '' && isShortForm(inside);
  const kept = [before + after, before + inside + after].flatMap((each) => withBracketsResolved(each, depth + 1));
  return isOtherName ? [...kept, inside] : kept;
}

/** A slash between words offers a choice of word, unlike the one in TCP/IP or km/h. */
function withSlashesResolved(text: string): string[] {
  const found = /[\p{L}\d-]{2,}(?:\/[\p{L}\d-]{2,})+/u.exec(text);
  if (!found || !/\p{Ll}{3}/u.test(found[0])) return [text];
  const before = text.slice(0, found.index);
  const after = text.slice(found.index + found[0].length);
  return found[0].split('/').map((word) => (isShortForm(word) ? word : before + word + after));
}

export function alternativesOf(reference: string): string[] {
  const whole = unpunctuated(reference).replace(REFUSED, '');
  if (ONE_TERM.test(whole)) return [whole];
  const listed = whole.replace(/ \((?:or|also|accept|allow):? ([^()]+)\)$/i, ' / $1');
  // The commas of "helium, neon or argon" are short for "or".
  const parts = (/, .* or /.test(listed) ? listed.replace(/, (?!or )/g, ' / ') : listed).split(SEPARATOR);
  const terms = parts.flatMap((part) => withBracketsResolved(part)).flatMap(withSlashesResolved);
  const withoutJunior = terms.map((term) => term.replace(/,? (?:Jr|Junior)$/, ''));
  const distinct = new Set([...terms, ...withoutJunior].map(unpunctuated).filter(Boolean));
  return [...distinct].slice(0, MOST_ALTERNATIVES);
}
