import { flushSync } from 'svelte';

let isUnderWay = $state(false);

addEventListener('beforeprint', () => {
  isUnderWay = true;
  // The browser lays out the pages as soon as this returns.
  flushSync();
});
addEventListener('afterprint', () => (isUnderWay = false));

/** For what is drawn only on paper, and would be too slow to keep ready. */
export const isPrinting = (): boolean => isUnderWay;
