const MOST_KEPT = 5000;

/** The same few words recur in a class's answers, so what is derived from one is worked out once. */
export function remembered<Result>(derive: (word: string) => Result): (word: string) => Result {
  const kept = new Map<string, Result>();
  return (word) => {
    const known = kept.get(word);
    if (known !== undefined) return known;
    if (kept.size >= MOST_KEPT) kept.clear();
    const result = derive(word);
    kept.set(word, result);
    return result;
  };
}
