// The stemmer, after the steps of Porter2 that undo inflections. Its other steps are left out, since they give "organ"
// and "organism", or "positive" and "position", one stem, and such answers must not share a group and so a mark.

/** One syllable that ends in a vowel and a consonant. A silent "e" makes it another word: "hop" and "hope". */
const SHORT_WORD = /^(?:[^aeiou]+[aeiouy][^aeiouwxy]|[aeiou][^aeiouwxy])$/;

function withoutEdOrIng(word: string): string {
  // "Agreed" has an ending, and "speed" has none.
  if (word.endsWith('eed')) return /[aeiouy][^aeiouy].*eed$/.test(word) ? word.slice(0, -1) : word;
  if (/^.(?:ied|ying)$/.test(word)) return `${word[0]}ie`;
  const base = word.replace(/(?:ed|ing)$/, '');
  if (base === word || !/[aeiouy]/.test(base)) return word;
  if (SHORT_WORD.test(base) || word.endsWith('ied')) return `${base}e`;
  return base.replace(/(?<=..)([bdgmnprt])\1$/, '$1');
}

function withoutSilentE(word: string): string {
  const base = word.replace(/e$/, '');
  // In a word of four letters it often matters: "ante" is not "ant".
  return base.length > 3 && /[aeiouy][^aeiouy]/.test(base) && !SHORT_WORD.test(base) ? base : word;
}

/** What "use", "uses", "used" and "using" share. Anything but a word of small English letters stays as it is. */
export function stemOf(word: string): string {
  if (!/^[a-z]{3,40}$/.test(word)) return word;
  const singular = word.replace(/(?<=..x)es$|(?<=..[^siu])s$/, '');
  const base = withoutEdOrIng(singular);
  // "Dries" is "dry", but "Marie" is not "Mary".
  return withoutSilentE(base === word ? base : base.replace(/(?<=..)ie$/, 'y'));
}
