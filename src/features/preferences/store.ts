import type { Database } from '../../workspace/database';
import { perWorkspace } from '../../workspace/workspace';

export interface Preferences {
  hideNames: boolean;
  /** The name of whoever keeps the workspace, once she has handed out packs. */
  ownName?: string;
  theme: 'system' | 'light' | 'dark';
  /** Whether the sidebar and Home offer the research screens. Unset until the user has said. */
  showResearch?: boolean;
}

const DEFAULTS: Preferences = { hideNames: false, theme: 'system' };

class PreferenceStore {
  constructor(private readonly database: Database) {}

  get(): Preferences {
    const rows = this.database.all<{ name: string; value: string }>('SELECT name, value FROM preferences');
    return { ...DEFAULTS, ...Object.fromEntries(rows.map(({ name, value }) => [name, JSON.parse(value)])) };
  }

  set(changes: Partial<Preferences>): Preferences {
    const sql = 'INSERT OR REPLACE INTO preferences (name, value) VALUES (?, ?)';
    this.database.transaction(() => {
      for (const [name, value] of Object.entries(changes))
        if (value !== undefined) this.database.run(sql, name, JSON.stringify(value));
    });
    return this.get();
  }
}

export const preferencesIn = perWorkspace(({ database }) => new PreferenceStore(database));
