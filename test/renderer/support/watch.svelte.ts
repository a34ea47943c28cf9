import { flushSync } from 'svelte';
import { onTestFinished } from 'vitest';

/** Every value that a component which shows `read()` would be drawn with. The list grows as effects run. */
export function watch<Value>(read: () => Value) {
  const values: Value[] = [];
  onTestFinished(
    $effect.root(() => {
      $effect(() => void values.push(read()));
    }),
  );
  flushSync();
  return values;
}
