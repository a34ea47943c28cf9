// Whether two questions are the same one, by their wording alone.
import { groupBy } from '../../common/group-by';
import { setOf } from '../../text/spellings';
import { isGeneric } from '../merge/generic-wording';

/** "Q3:", "Question 2)", "4." or "(b)". A bare number needs its stop and a space, so that "3.5 kg" and "12: 4" stay whole. */
const NUMBERING =
  /^(?:(?:q|question|frage|aufgabe|pregunta|no\.|nr\.|#) ?\d+[a-z]?(?: ?[.:)] | - | (?=\p{Lu}))|\(?\d+[a-z]?[.)] |\d+: (?=\p{L}{2})|\([a-z]\) |[a-z]\) )/iu;

/** Instructions that follow any question, and so say nothing of which one this is. */
const STOCK_WORDS = setOf(
  `above all and apply are below best briefly choice choose comment comments correct describe did do does each else
   false fill following for full get give how in incorrect is it justify know name no not of one option options or own
   please previous reason reasoning reasons right select sentence sentences show so statement statements steps that
   these think this tick to true what which words work working workings yes you blank blanks mark marks point points
   antwort begründe begründen deine erkläre ihre sie explica justifica respuesta su tu expliquez justifiez réponse votre`,
);

/** Words that point to something that is not in the text, and may be another thing next time. */
const POINTER =
  /\b(?:label(?:l?ed)?|diagrams?|figures?|fig|pictures?|images?|photo(?:graph)?s?|graphs?|charts?|maps?|shown|above|below|passage|extract|this|these|previous)\b/i;

/** A space counts only between two letters or two digits. */
export const withoutSpacing = (text: string): string =>
  text
    .normalize()
    .replace(/\p{Cf}/gu, '')
    .replace(/\s+/g, ' ')
    .replace(/(?<=\p{L}) (?!\p{L})|(?<=\p{N}) (?!\p{N})|(?<![\p{L}\p{M}\p{N}]) /gu, '')
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[−–]/g, '-');

const withoutNumbering = (text: string): string => text.replace(/\s+/g, ' ').trim().replace(NUMBERING, '');

function isStock(wording: string): boolean {
  const withoutMarks = wording.replace(/[([]\d+ ?(?:marks?|points?|pts?)[)\]]/i, '');
  const rest = withoutMarks.replace(/\p{L}+/gu, (word) => (STOCK_WORDS.has(word.toLowerCase()) ? '' : word));
  // "What is 17?" and "Is it A or B?" have no other word either, but "What is 3 + 4?" is arithmetic.
  return isGeneric(wording) || (isGeneric(rest) && !/\p{L}{2} ?\d/u.test(rest.replace(/question|part/gi, '')));
}

/** The same for two questions that differ only in spacing and numbering. Null for a heading that any question could have. */
export function wordingKeyOf(text: string): string | null {
  const wording = withoutNumbering(text);
  return isStock(wording) ? null : withoutSpacing(wording).replace(/[.?:]$/, '');
}

/** For the questions of one assignment. A wording that two of them share names neither. */
export function wordingKeysOf(questions: readonly { text: string }[]): (string | null)[] {
  const keys = questions.map(({ text }) => wordingKeyOf(text));
  const alike = groupBy(keys, (key) => key);
  return keys.map((key) => (alike.get(key)?.length === 1 ? key : null));
}

export const pointsElsewhere = (text: string): boolean => POINTER.test(text);
