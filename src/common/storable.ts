/** SQLite's text ends at a zero, and cannot hold half of a surrogate pair. */
export const storable = (text: string): string => text.replace(/[\0\p{Surrogate}]/gu, '\uFFFD');
