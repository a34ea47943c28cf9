export const LETTERS = [...'abcdefghijklmnopqrstuvwxyz'];
export const VOWELS = [...'aeiou'];

/** The words of a list that is written with spaces between them. */
export const setOf = (list: string): Set<string> => new Set(list.trim().split(/\s+/));
