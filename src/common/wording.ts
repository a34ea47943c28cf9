/** "1 student", "1,200 students". */
export function countOf(count: number, singular: string, plural = `${singular}s`): string {
  return `${count.toLocaleString('en')} ${count === 1 ? singular : plural}`;
}

/** The first few names in quotes, for a message. */
export function someOf(names: readonly string[], shown = 5): string {
  const quoted = names.slice(0, shown).map((name) => `"${name}"`);
  return quoted.join(', ') + (names.length > shown ? ` and ${names.length - shown} more` : '');
}

/** `wanted`, or else the first of "wanted (2)", "wanted (3)" and so on that is not taken. */
export function unusedName(wanted: string, taken: readonly string[]): string {
  let name = wanted;
  for (let copy = 2; taken.includes(name); copy++) name = `${wanted} (${copy})`;
  return name;
}

/** With its sign, as in "+2". */
export const signed = (amount: number): string => `${amount > 0 ? '+' : ''}${amount}`;

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** A name from a user's file could otherwise break a line, or command the terminal. */
export const oneLine = (text: string): string => text.replace(/[\s\p{Cc}]+/gu, ' ');

/** At most this many characters, the last of them an ellipsis if any were cut. */
export function shortened(text: string, longest: number): string {
  const letters = [...text];
  const start = letters.slice(0, longest - 1).join('');
  return letters.length > longest ? `${start.trimEnd()}…` : text;
}
