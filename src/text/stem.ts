/** An English word without its inflection, so that "evaporates", "evaporated" and "evaporating" are one. */
export function stemOf(word: string): string {
  return word
    .replace(/(?<=\p{L}{2})ie[sd]$/u, 'y')
    .replace(/(?<=\p{L}{2}[^siu])s$/u, '')
    .replace(/(?<=\p{L}{3})(?<=[aeiouy]\p{L}+)(?:ing|ed)$/u, '')
    .replace(/(?<=\p{L}{2})([bdgmnprt])\1$/u, '$1')
    .replace(/(?<=\p{L}{4})e$/u, '');
}
