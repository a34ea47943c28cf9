// Tests of whether a text reads as prose. It goes by what stands between spaces, so that "x=2y" holds no word.
const WORD = /^[\p{Pi}\p{Ps}"'”]*\p{L}[\p{L}\p{M}]+(?:[-'’/—–.]+[\p{L}\p{M}]*)*[\p{P}]*$|^[aAI]$/u;
/** Scripts that put no spaces between words. */
export const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;
export const BULLET = /^[•◦▪▫■□●○‣⁃∙·*\uf0a7\uf0b7]\s*|^[-–] +/;
export const ITEM_NUMBER = /^(?:\(?(?:\d{1,2}|[a-z]|[ivx]{1,4})\)|(?:\d{1,2}|[a-z])\.)\s/;

export function countWords(text: string): number {
  const inToken = (token: string): number => (UNSPACED.test(token) ? token.length / 2 : Number(WORD.test(token)));
  return text.split(/\s+/).reduce((sum, token) => sum + inToken(token), 0);
}

/** The share of a text's pieces that are words, as opposed to numbers and symbols. */
export function wordShare(text: string): number {
  return Math.min(1, countWords(text) / text.trim().split(/\s+/).length);
}

export function endsSentence(text: string): boolean {
  return /[.!?:…。！？：؟।][\p{Pe}\p{Pf}"']*\s*$/u.test(text.slice(-12));
}

export function startsInLowerCase(text: string): boolean {
  return /^\p{Ll}/u.test(text) && !ITEM_NUMBER.test(text);
}

/** Whether text that is set like code is really sentences, as when a whole book is inside one `<pre>`. */
export function isProse(text: string): boolean {
  const words = countWords(text);
  const codeSigns = text.match(/[{}=_<>#\\]/g) ?? [];
  return words >= 8 && wordShare(text) > 0.8 && /\p{L}[.!?](?:\s|$)/u.test(text) && codeSigns.length < words / 30;
}

const ACCENTS: Record<string, string> = { '´': '\u0301', '¨': '\u0308', ˆ: '\u0302', '˜': '\u0303', ˇ: '\u030c' };

/** Undoes ligatures, mathematical alphabets and TeX's loose accents, and drops characters that do not show. */
export function plainCharacters(text: string): string {
  return text
    .replace(/[\ufb00-\ufb06\u{1d400}-\u{1d7ff}\u210e]/gu, (character) => character.normalize('NFKC'))
    .replace(
      /([¨ˆ˜ˇ]|´(?=[aeiouı]))([a-zı])/gi,
      (_, accent: string, letter: string) => letter.replace('ı', 'i') + ACCENTS[accent],
    )
    .replace(/\u00ad(?=[^\S\n]*\S)|[\u200b\u2060-\u2064\ufeff\p{Co}]|(?!\s)\p{Cc}/gu, '')
    .normalize('NFC');
}
