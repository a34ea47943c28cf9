/** In the reader's language, with "Group 2" before "Group 10". */
export const { compare: alphabetically } = new Intl.Collator(undefined, { numeric: true });
