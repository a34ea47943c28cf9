// A list as the LMSs write it, and as people type it.
import { withoutLeadIn } from '../terms/lead-in';
import { unpunctuated } from '../terms/words';

export const ARROW = /\s*(?:-+>|=>|→)\s*/;
/** Canvas writes a comma within an option as "\,". That of 1,000 is not a separator either. */
const COMMA = /(?<!\\),(?!(?<=\d,)\d{3}\b)/;
const BARE_COMMA = new RegExp(`${COMMA.source}(?! )`);
const AND = /(?:^| )(?:and then|and|then|&|\+) /i;

const cleaned = (items: string[]): string[] =>
  items.map((item) => unpunctuated(item.replaceAll('\\,', ',')).replace(/^[-•*] /, '')).filter(Boolean);

/**
 * By the surest separator that it has, so that an option keeps its own commas. Moodle and Microsoft Forms put semicolons
 * between options, Canvas a bare comma, and Google Forms a comma and a space.
 */
export function itemsOf(list: string): string[] {
  const separator = [/[\n;|]/, ARROW, BARE_COMMA].find((each) => each.test(list.trim()));
  return separator ? cleaned(list.split(separator)) : piecesOf(list);
}

/** Cut at every separator, also within an option. */
export const piecesOf = (list: string): string[] =>
  cleaned(
    list
      .replaceAll('\\,', ',')
      .split(/[\n;|]|(?:^| )\d[.)] (?=\p{L})/u)
      .flatMap((part) => part.split(ARROW))
      .flatMap((part) => part.split(COMMA))
      .flatMap((part) => part.split(AND)),
  );

/** The labels of "A, C", "AC", "a and c" or "(1) (3)", if the text is nothing else and each is one of `labels`. */
export function labelsIn(text: string, labels: readonly string[]): string[] | null {
  const parts = withoutLeadIn(unpunctuated(text))
    .toUpperCase()
    .split(/\b(?:AND|THEN|BOTH|ONLY|OPTIONS?)\b|[\s,;&+/()[\].>→-]/)
    .filter(Boolean);
  const isRun = parts.length === 1 && !labels.includes(parts[0]);
  const found = isRun ? [...parts[0]] : parts;
  const isValid = found.every((label) => labels.includes(label)) && (!isRun || new Set(found).size === found.length);
  return found.length > 0 && isValid ? found : null;
}
