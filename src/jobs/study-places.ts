import { type Source, sourcesOf, type StudyDraft } from '../studies/study';
import type { Workspace } from '../workspace/workspace';
import type { DataPlaces } from './tasks/study-inputs';

/** Where the workspace may have a draft's data. */
export function placesIn({ datasets, answerSets, textbooks, studies }: Workspace, draft: StudyDraft): DataPlaces {
  const byId = <Place>(stored: { id: string }[], placeOf: (id: string) => Place): Record<string, Place> =>
    Object.fromEntries(stored.map(({ id }) => [id, placeOf(id)]));
  // Books are in the database, which a worker cannot open, so only those that could be meant are read.
  const books = sourcesOf<Source>(draft).flatMap(({ kind, source }) => (kind === 'textbook' ? [source] : []));
  return {
    log: byId(datasets.list(), (id) => datasets.folderOf(id)),
    answers: byId(answerSets.list(), (id) => answerSets.folderOf(id)),
    textbook: byId(
      textbooks.list().filter(({ id }) => books.some((book) => book.hash || book.id === id)),
      (id) => textbooks.get(id).paragraphs.flatMap(({ text, excluded }) => (excluded ? [] : [text])),
    ),
    studies: studies.list().map(({ id }) => studies.folderOf(id)),
  };
}
