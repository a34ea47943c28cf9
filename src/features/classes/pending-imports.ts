// What has been read from files and not yet stored. It has students' names and answers, so it is held only in memory.
import { randomUUID } from 'node:crypto';
import type { Submissions } from '../../answers/types';
import { Refusal } from '../../common/refusal';
import { perWorkspace } from '../../workspace/workspace';

interface PendingImport {
  /** Null while the files are being read. */
  submissions: Submissions | null;
  /** The calls that need it: the one that opened it, and any that waits to store it. */
  holders: number;
}

class PendingImports {
  private readonly byId = new Map<string, PendingImport>();

  /** Call it before reading, so that `clear` also drops what is still being read. The import is held until `signal`. */
  begin(signal?: AbortSignal): string {
    signal?.throwIfAborted();
    const id = randomUUID();
    this.byId.set(id, { submissions: null, holders: 0 });
    const release = this.hold(id);
    signal?.addEventListener('abort', release);
    return id;
  }

  /** Keeps the import open until the returned function is called, unless it is dropped or cleared first. */
  hold(id: string): () => void {
    const pending = this.byId.get(id);
    if (pending) pending.holders++;
    return () => {
      if (pending && --pending.holders === 0) this.drop(id);
    };
  }

  keep(id: string, submissions: Submissions): void {
    const pending = this.byId.get(id);
    if (pending) pending.submissions = submissions;
  }

  get(id: string): Submissions {
    const submissions = this.byId.get(id)?.submissions;
    if (!submissions) throw new Refusal('This import is no longer open. Drop the files or paste the table again.');
    return submissions;
  }

  drop(id: string): void {
    this.byId.delete(id);
  }

  clear(): void {
    this.byId.clear();
  }
}

export const pendingImportsIn = perWorkspace(() => new PendingImports());
