const TYPING_PAUSE_MS = 200;

export const typingPause = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, TYPING_PAUSE_MS));

/** Holds a request back until the user stops typing. A newer request aborts it. */
export async function afterTyping(signal: AbortSignal): Promise<void> {
  await typingPause();
  signal.throwIfAborted();
}
