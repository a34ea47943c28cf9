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

/** Makes state that belongs inside a component. `leave` destroys that component. */
export function onScreen<State>(create: () => State) {
  let state!: State;
  const leave = $effect.root(() => void (state = create()));
  onTestFinished(leave);
  flushSync();
  return { state, leave };
}
