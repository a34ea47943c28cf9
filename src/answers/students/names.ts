/** Letters that Unicode does not split into a plain letter and an accent. */
const PLAIN_LETTERS: Record<string, string> = { ø: 'o', æ: 'ae', œ: 'oe', ß: 'ss', đ: 'd', ð: 'd', ł: 'l', ı: 'i' };
const SUFFIX = /^(?:[js]r|i{2,3}|iv)\.?$/i;
const SHORTEST_MISTYPED = 5;
const LONGEST_COMPARED = 80;

/** "Muñoz, José" is "José Muñoz". */
export function givenNameFirst(name: string): string {
  const parts = name.split(',').map((part) => part.trim());
  return parts.length === 2 && !SUFFIX.test(parts[1]) ? `${parts[1]} ${parts[0]}`.trim() : name;
}

/** The words of a name, the given name first, without case, accents or punctuation. */
export function nameWords(name: string): string[] {
  const plain = givenNameFirst(name.slice(0, LONGEST_COMPARED))
    .toLowerCase()
    .normalize('NFKD')
    .replace(/[\u0300-\u036f'’ʼ`\p{Cf}]/gu, '')
    .replace(/[øæœßđðłı]/g, (letter) => PLAIN_LETTERS[letter]);
  return plain.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

export const nameKey = (name: string): string => nameWords(name).join('');

/** The name begun at each of its words, since the family name may come first or last. */
export function nameRotations(name: string): string[] {
  const words = nameWords(name);
  return words.map((_, start) => [...words.slice(start), ...words.slice(0, start)].join(''));
}

/** Two names share one of these if they differ by a slip, by vowels, by a middle name or by an initial. */
export function nearSpellings(name: string): string[] {
  const words = nameWords(name);
  const whole = words.join('');
  // "Student 1" is no slip for "Student 2".
  if (whole.length < SHORTEST_MISTYPED || /\d/.test(whole)) return [whole];
  const slips = nameRotations(name).flatMap((turned) => [
    turned,
    ...Array.from(turned, (_, at) => turned.slice(0, at) + turned.slice(at + 1)),
  ]);
  const [first, last] = [words[0], words[words.length - 1]];
  if (words.length === 1) return slips;
  const consonants = words.map((word) => (word[0] + word.slice(1).replace(/[aeiouyhw]/g, '')).replace(/(.)\1/g, '$1'));
  return [...slips, consonants.join(' '), first + last, first + words[1], first[0] + last, first + last[0]];
}

export const isLatin = (name: string): boolean => /\p{Script=Latin}/u.test(name);
