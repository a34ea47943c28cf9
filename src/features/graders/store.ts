import { join } from 'node:path';
import { StoredFolders } from '../../workspace/stored-folders';
import { perWorkspace } from '../../workspace/workspace';
import type { GraderDetails } from './types';

export const graderFile = (folder: string): string => join(folder, 'model.safetensors');

/** The graders that were trained here, and the user's choice among those and the shipped ones. */
export class Graders extends StoredFolders<GraderDetails> {
  /** May name a grader that has since been deleted. */
  chosen(): string | undefined {
    return this.workspace.database.all<{ id: string }>('SELECT grader_id AS id FROM chosen_grader').at(0)?.id;
  }

  choose(id: string): void {
    this.workspace.database.run('INSERT OR REPLACE INTO chosen_grader (one, grader_id) VALUES (1, ?)', id);
  }
}

export const gradersIn = perWorkspace((workspace) => new Graders(workspace, 'graders', 'grader'));
