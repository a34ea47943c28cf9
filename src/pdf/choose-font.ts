// Chooses a font for each character, and makes visible those that no font has. A font is read when it is first tried.
import { Font } from './font';
import { BOLD, type FontFile, OTHER_FONTS, REGULAR } from './font-files';

/** Joiners, variation selectors and marks of direction, which have no shape of their own. */
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/u;
/** A font that has a shape for one of these does not know what the writer meant by it. */
const MEANINGLESS = /[\p{Cc}\p{Co}\p{Cs}]/u;
const BEYOND_ASCII = /[^ -~\n]/gu;
/** Signs before this, such as the middle dot, are listed under many scripts but belong with Latin. */
const FIRST_NON_LATIN = '\u0370';

const loaded = new Map<FontFile, Font>();

function fontOf(file: FontFile): Font {
  if (!loaded.has(file)) loaded.set(file, new Font(file));
  return loaded.get(file) as Font;
}

/** The font for a letter and its marks. The one before it is kept for a sign that their scripts share. */
export function fontFor(letter: string, isBold = false, previous?: Font): Font | undefined {
  const main = isBold ? BOLD : REGULAR;
  if (letter.length === 1 && letter <= '~') return fontOf(main);
  const characters = [...letter].filter((character) => !INVISIBLE.test(character));
  if (characters.length === 0) return previous ?? fontOf(main);
  const [first] = characters;
  const before = previous ? [previous.file] : [];
  const ofScript = [...before, ...OTHER_FONTS].filter(({ script }) => first >= FIRST_NON_LATIN && script?.test(first));
  const hasAll = (file: FontFile): boolean => characters.every((character) => fontOf(file).has(character));
  const file = [...ofScript, main, ...OTHER_FONTS].find(hasAll);
  return file && fontOf(file);
}

const isMissing = (character: string): boolean => MEANINGLESS.test(character) || !fontFor(character);

/** One kind of line break, and no tabs. Accents join their letters, as fonts expect. */
const tidied = (text: string): string =>
  text
    .normalize()
    .replace(/\r\n?|[\v\f\x85\u2028\u2029]/g, '\n')
    .replaceAll('\t', '    ');

export const codeOf = (character: string): string =>
  `U+${(character.codePointAt(0) as number).toString(16).toUpperCase().padStart(4, '0')}`;

/** The characters that `printable` replaces. */
export const missingIn = (text: string): string[] => [...new Set(tidied(text).match(BEYOND_ASCII))].filter(isMissing);

/** A character that no font has becomes its code, as in `[U+0F40]`. */
export const printable = (text: string): string =>
  tidied(text).replace(BEYOND_ASCII, (character) => (isMissing(character) ? `[${codeOf(character)}]` : character));
