/** Where every copy of TensorFlow.js in a process keeps the engine and the kernels that they all share. */
const SHARED = ['_tfengine', '_tfGlobals'];

let loaded: Promise<void> | undefined;

async function loadApart(): Promise<void> {
  const callers = Object.fromEntries(SHARED.map((name) => [name, Reflect.get(globalThis, name)]));
  for (const name of SHARED) Reflect.deleteProperty(globalThis, name);
  try {
    await import('../engine/select-backend');
  } finally {
    Object.assign(globalThis, callers);
  }
}

/**
 * Loads our TensorFlow.js with an engine of its own. A caller's copy would otherwise find its backend switched to one that
 * computes nothing. Each copy looks for the shared engine only as it loads.
 */
export const loadOwnTensorFlow = (): Promise<void> => (loaded ??= loadApart());
