// The tokeniser. Whatever reads the words of an answer starts from these two patterns.
const WORD = String.raw`[\p{L}\p{M}]+`;
const NUMBER = String.raw`\d+(?:[.,]\d+)*`;

const TOKEN = new RegExp(String.raw`${NUMBER}|${WORD}|\S`, 'gu');
const MINUS = String.raw`(?<![\p{L}\d)])[-−]`;
const JOINED_TOKENS = new RegExp(`((?:${MINUS})?${NUMBER}(?:/${NUMBER})*|${WORD}(?:['’]${WORD})*)`, 'u');

/** The words, numbers and single signs of a text, as they are written. */
export const tokensOf = (text: string): string[] => text.match(TOKEN) ?? [];

/** The whole text, cut into what a reader sees as one word, such as "doesn't", -5 or 1/2, and what lies between. */
export const piecesOf = (text: string): string[] => text.split(JOINED_TOKENS).filter(Boolean);

export const isWord = (token: string): boolean => /^[\p{L}\p{M}]/u.test(token);

export const isNumber = (token: string): boolean => /^[-−]?\d/.test(token);
