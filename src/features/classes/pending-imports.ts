// What has been read from files and not yet stored. It has students' names and answers, so it is held only in memory.
import { randomUUID } from 'node:crypto';
import type { Submissions } from '../../answers/types';
import { Refusal } from '../../common/refusal';
import { perWorkspace } from '../../workspace/workspace';

class PendingImports {
  /** Null while the files are being read. */
  private readonly byId = new Map<string, Submissions | null>();

  /** Call it before reading, so that `clear` also drops what is still being read. The import ends with `signal`. */
  begin(signal?: AbortSignal): string {
    signal?.throwIfAborted();
    const id = randomUUID();
    this.byId.set(id, null);
    signal?.addEventListener('abort', () => this.drop(id));
    return id;
  }

  keep(id: string, submissions: Submissions): void {
    if (this.byId.has(id)) this.byId.set(id, submissions);
  }

  get(id: string): Submissions {
    const submissions = this.byId.get(id);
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
