/** Letters that Unicode does not split into a plain letter and an accent. */
const PLAIN_LETTERS: Record<string, string> = { ø: 'o', æ: 'ae', œ: 'oe', ß: 'ss', đ: 'd', ð: 'd', ł: 'l', ı: 'i' };

/** For text in lower case. */
export const withPlainLetters = (text: string): string =>
  text.replace(/[øæœßđðłı]/g, (letter) => PLAIN_LETTERS[letter]);

/** Text as a search compares it: without case or accents, and with one kind of space and of apostrophe. */
export const searchable = (text: string): string =>
  withPlainLetters(
    text
      .normalize('NFKD')
      .toLowerCase()
      .replace(/[\p{M}\p{Cf}]/gu, ''),
  )
    .replaceAll('ς', 'σ')
    .replace(/[‘’ʼ]/g, "'")
    .replace(/\s+/g, ' ');
