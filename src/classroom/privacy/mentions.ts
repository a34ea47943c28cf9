import { createHash } from 'node:crypto';
import type { Subject } from './subject';
import { type Mention, type StoredText, TEXT_KINDS } from './types';

/** The same in the workspace and in its backups, so that one choice about a wording holds for them all. */
export const mentionId = ({ kind, classId, text }: Omit<StoredText, 'where'>): string =>
  createHash('sha256').update(`${kind} ${classId} ${text}`).digest('hex');

/** The texts that deleting the subject would change. */
export function mentionsIn(texts: readonly StoredText[], subject: Subject): Mention[] {
  const mentions = new Map<string, Mention>();
  for (const stored of texts) {
    const after = subject.rewrite(stored);
    if (after === stored.text) continue;
    const id = mentionId(stored);
    const mention = mentions.get(id) ?? { id, kind: stored.kind, places: [], before: stored.text, after };
    if (!mention.places.includes(stored.where)) mention.places.push(stored.where);
    mentions.set(id, mention);
  }
  return [...mentions.values()].sort((a, b) => TEXT_KINDS.indexOf(a.kind) - TEXT_KINDS.indexOf(b.kind));
}
