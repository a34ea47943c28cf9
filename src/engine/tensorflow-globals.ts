// The build puts this in place of the module through which all copies of TensorFlow.js in a process share one engine.

let namespace: object = globalThis;

/**
 * Gives our copy an engine of its own, if called before it loads. Another program's copy would otherwise find its backend
 * switched to one that computes nothing. The app and the commands go on sharing, since that is how CUDA's package joins in.
 */
export function keepTensorFlowApart(): void {
  namespace = {};
}

export const getGlobalNamespace = (): object => namespace;

export function getGlobal(key: string, create: () => unknown): unknown {
  const holder: { _tfGlobals?: Map<string, unknown> } = namespace;
  const globals = (holder._tfGlobals ??= new Map());
  if (!globals.has(key)) globals.set(key, create());
  return globals.get(key);
}
