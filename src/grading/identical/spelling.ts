import { countsOf } from '../../text/counts';
import { VOWELS } from '../../text/spellings';
import { stemOf } from '../../text/stem';
import { wordsOf } from '../../text/words';

/** A word's slips take room in the square of its length, so a held key or a strand of DNA is left alone. */
const RESPELT = /^[a-z]{7,40}$/;
/** Terms that mean different things differ near their ends: absorb and adsorb, nitrate and nitrite. */
const KEPT_AT_START = 3;
const KEPT_AT_END = 2;

/** The spellings that are one slip away: a letter doubled, dropped or swapped with the next, or the wrong vowel. */
function slipsOf(word: string): string[] {
  const lastVowelPlace = stemOf(word).length - KEPT_AT_END - 1;
  return [...word].flatMap((letter, place) => {
    const before = word.slice(0, place);
    const after = word.slice(place + 1);
    const isInside = place >= KEPT_AT_START && after.length >= KEPT_AT_END;
    return [
      before + letter + letter + after,
      ...(isInside || letter === after[0] ? [before + after] : []),
      ...(isInside ? [before + after[0] + letter + after.slice(1)] : []),
      ...(isInside && place <= lastVowelPlace && VOWELS.includes(letter)
        ? VOWELS.map((vowel) => before + vowel + after)
        : []),
    ];
  });
}

/** Maps a slip to the spelling that the teacher's texts use, or else to the one that most answers use. */
export function respeller(answers: readonly string[], teachersTexts: readonly string[]): (word: string) => string {
  const uses = countsOf(answers.flatMap(wordsOf));
  const trusted = new Set(teachersTexts.flatMap(wordsOf));
  const commonestFirst = [...uses].sort((a, b) => b[1] - a[1]).map(([word]) => word);

  const settled = new Set(trusted);
  const corrections = new Map<string, string>();
  for (const word of new Set([...trusted, ...commonestFirst])) {
    if (corrections.has(word) || !RESPELT.test(word)) continue;
    settled.add(word);
    for (const slip of slipsOf(word))
      if (uses.has(slip) && !settled.has(slip) && !corrections.has(slip)) corrections.set(slip, word);
  }
  return (word) => corrections.get(word) ?? word;
}
