import { sha256Of } from '../../common/hash';
import type { DataSubject } from './data-subject';
import { type Mention, type StoredText, TEXT_KINDS } from './types';

/** The same in the workspace and in its backups, so that one choice about a wording holds for them all. */
export const mentionId = ({ kind, classId, text }: Omit<StoredText, 'where'>): string =>
  sha256Of(`${kind} ${classId} ${text}`);

/** The texts that deleting the subject would change, or could. */
export function mentionsIn(texts: readonly StoredText[], subject: DataSubject): Mention[] {
  const classNames = new Map(texts.filter(({ kind }) => kind === 'class').map(({ classId, text }) => [classId, text]));
  const mentions = new Map<string, Mention>();
  for (const stored of texts) {
    const { after, isLikely } = subject.changeTo(stored);
    if (after === stored.text) continue;
    const id = mentionId(stored);
    const mention = mentions.get(id) ?? { id, kind: stored.kind, places: [], before: stored.text, after, isLikely };
    const otherClass = stored.classId === subject.classId ? undefined : classNames.get(stored.classId);
    const place = otherClass ? `${otherClass}: ${stored.where}` : stored.where;
    if (!mention.places.includes(place)) mention.places.push(place);
    mentions.set(id, mention);
  }
  return [...mentions.values()].sort((a, b) => TEXT_KINDS.indexOf(a.kind) - TEXT_KINDS.indexOf(b.kind));
}
