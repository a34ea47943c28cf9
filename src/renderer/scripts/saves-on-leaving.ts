import { on } from 'svelte/events';
import type { Attachment } from 'svelte/attachments';

/** Enter saves a box, and so does leaving it in any way but by Escape. `save` must do nothing the second time. */
export const savesOnLeaving =
  ({ save, discard }: { save: () => void; discard: () => void }): Attachment<HTMLInputElement> =>
  (input) => {
    const listeners = [
      on(input, 'keydown', (event) => {
        if (event.isComposing || !['Enter', 'Escape'].includes(event.key)) return;
        // Otherwise the same press would reach a dialog that the saving opens.
        event.preventDefault();
        if (event.key === 'Enter') save();
        else discard();
      }),
      // Switching to another window also takes the focus, in the middle of a sentence.
      on(input, 'blur', () => document.activeElement !== input && save()),
      on(window, 'popstate', save, { capture: true }),
    ];
    return () => listeners.forEach((remove) => remove());
  };
