import type { Describer } from './step-batch';

/** A describer that writes the `count` features of the first, and then those of the second. */
export function followedBy(first: Describer, count: number, second: Omit<Describer, 'tokenOf'>): Describer {
  return {
    tokenOf: (item) => first.tokenOf(item),
    begin(window) {
      first.begin(window);
      second.begin(window);
    },
    observe(tokens, row) {
      first.observe(tokens, row);
      second.observe(tokens, row);
    },
    describe(asked, into, at) {
      first.describe(asked, into, at);
      second.describe(asked, into, at + count);
    },
  };
}
