import type { Database } from '../../workspace/database';
import { perWorkspace } from '../../workspace/workspace';

const DEFAULTS: Preferences = { hideNames: false, theme: 'system' };

export class PreferenceStore {
  constructor(private readonly database: Database) {}

  get(): Preferences {
    const rows = this.database.all<{ name: string; value: string }>('SELECT name, value FROM preferences');
    return { ...DEFAULTS, ...Object.fromEntries(rows.map(({ name, value }) => [name, JSON.parse(value)])) };
  }

  set(changes: Partial<Preferences>): Preferences {
    this.database.transaction(() => {
      for (const [name, value] of Object.entries(changes)) {
        if (value === undefined) continue;
        this.database.run(
          'INSERT OR REPLACE INTO preferences (name, value) VALUES (?, ?)',
          name,
          JSON.stringify(value),
        );
      }
    });
    return this.get();
  }
}

export interface Preferences {
  hideNames: boolean;
  theme: 'system' | 'light' | 'dark';
}

export const preferencesIn = perWorkspace(({ database }) => new PreferenceStore(database));
