/** How long a reloaded page waits for the one before it to let go. */
const HANDOVER_MS = 1000;

/** Resolves once this page holds the name, which it then does until it closes. */
const hold = (name: string, options: LockOptions = {}): Promise<string> =>
  new Promise((resolve, reject) => {
    navigator.locks.request(name, options, () => new Promise(() => resolve(name))).catch(reject);
  });

/** A duplicated tab starts with a copy of the session's storage, so the name there is used only if no page holds it. */
async function claimName(): Promise<string> {
  const last = sessionStorage.getItem('tab') ?? crypto.randomUUID();
  const name = await hold(last, { signal: AbortSignal.timeout(HANDOVER_MS) }).catch(() => hold(crypto.randomUUID()));
  sessionStorage.setItem('tab', name);
  return name;
}

/** Names this page's undo history. The desktop app has one window, whose history outlasts a restart. */
export const thisTab: Promise<string> = 'desktop' in window ? Promise.resolve('desktop') : claimName();
