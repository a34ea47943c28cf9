import { join } from 'node:path';
import { StoredFolders } from '../../workspace/stored-folders';
import { perWorkspace } from '../../workspace/workspace';
import type { GraderDetails } from './types';

export const graderFile = (folder: string): string => join(folder, 'model.safetensors');

interface OfferState {
  /** Whether the workspace was in use before there were several ready graders. */
  upgraded: boolean;
  /** Whether the user has taken or declined the offer of a ready grader. */
  answered: boolean;
  /** The grader that becomes current when its download ends. */
  awaitedId: string | null;
}

/** The graders that were trained here, and the user's choice among those and the shipped ones. */
export class Graders extends StoredFolders<GraderDetails> {
  /** May name a grader that has since been deleted. */
  chosen(): string | undefined {
    return this.workspace.database.all<{ id: string }>('SELECT grader_id AS id FROM chosen_grader').at(0)?.id;
  }

  choose(id: string): void {
    this.workspace.database.run('INSERT OR REPLACE INTO chosen_grader (one, grader_id) VALUES (1, ?)', id);
  }

  offer(): OfferState {
    const sql = 'SELECT upgraded, answered, awaited_id AS awaitedId FROM grader_offer';
    const row = this.workspace.database
      .all<{ upgraded: number; answered: number; awaitedId: string | null }>(sql)
      .at(0);
    return { upgraded: row?.upgraded === 1, answered: row?.answered === 1, awaitedId: row?.awaitedId ?? null };
  }

  answerOffer(): void {
    this.workspace.database.run(
      'INSERT INTO grader_offer (one, answered) VALUES (1, 1) ON CONFLICT DO UPDATE SET answered = 1',
    );
  }

  setAwaited(id: string | null): void {
    const sql =
      'INSERT INTO grader_offer (one, awaited_id) VALUES (1, ?) ON CONFLICT DO UPDATE SET awaited_id = excluded.awaited_id';
    this.workspace.database.run(sql, id);
  }
}

export const gradersIn = perWorkspace((workspace) => new Graders(workspace, 'graders', 'grader'));
