import { openQuestions } from '../open-files';
import { readTable } from '../open-table';
import { indexQuestions, type QuestionsFile } from './questions-file';

/** A table of questions and their references, if one was given. */
export async function readQuestionsFile(path?: string): Promise<QuestionsFile | undefined> {
  return path === undefined ? undefined : indexQuestions(await readTable(await openQuestions(path)));
}
