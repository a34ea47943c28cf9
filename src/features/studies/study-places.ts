import { type Source, sourcesOf, type StudyDraft } from '../../studies/study';
import type { Workspace } from '../../workspace/workspace';
import { answerSetsIn } from '../answer-sets/store';
import { datasetsIn } from '../datasets/store';
import { textbooksIn } from '../textbooks/store';
import { studyFoldersIn } from './store';
import type { DataPlaces } from './study-inputs';

/** Where the workspace may have a draft's data. */
export function placesIn(workspace: Workspace, draft: StudyDraft): DataPlaces {
  const datasets = datasetsIn(workspace);
  const answerSets = answerSetsIn(workspace);
  const textbooks = textbooksIn(workspace);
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
    studies: studyFoldersIn(workspace).map(({ path }) => path),
  };
}
