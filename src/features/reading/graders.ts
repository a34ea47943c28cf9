// The graders that read a workspace's answers, as the API's process knows them. It loads no base.
import { version } from '../../../package.json';
import { hashOfFile } from '../../common/hash';
import { findMultilingual } from '../../grading/grader/multilingual';
import { readSavedModel } from '../../grading/models/saved-model';
import type { Workspace } from '../../workspace/workspace';
import { availableGradersIn } from '../graders/available-graders';
import { keyOf } from './question-texts';

export interface ReadingGrader {
  /** Of the file's bytes and of Tracemark's version, since either can change a judgement. */
  key: string;
  graderFile: string;
  languages: string[];
  /** Whether its judgements say which words of the reference an answer covers. */
  coversByMeaning: boolean;
}

export interface ReadingGraders {
  current: ReadingGrader & { id: string; name: string };
  multilingual?: ReadingGrader & { isDownloaded: boolean };
  /** Changes when either does. */
  key: string;
}

/** By file. A grader's file never changes. */
const described = new Map<string, ReadingGrader>();

async function describe(graderFile: string): Promise<ReadingGrader> {
  const known = described.get(graderFile);
  if (known) return known;
  const { languages, entailment } = await readSavedModel(graderFile);
  const key = keyOf([await hashOfFile(graderFile), version]);
  const grader = { graderFile, languages, coversByMeaning: entailment !== undefined, key };
  described.set(graderFile, grader);
  return grader;
}

export async function readingGraders(workspace: Workspace): Promise<ReadingGraders> {
  const { grader, graderFile } = await availableGradersIn(workspace).currentSource();
  const current = { ...(await describe(graderFile)), id: grader.id, name: grader.name };
  const found = await findMultilingual(workspace.modelsFolder, workspace.resourcesFolder);
  const multilingual = found && { ...(await describe(found.file)), isDownloaded: found.isDownloaded };
  return { current, multilingual, key: keyOf([current.key, multilingual?.key, multilingual?.isDownloaded]) };
}
