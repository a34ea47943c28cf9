/** Studies. */
export const studyTables = `
  CREATE TABLE studies (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    details TEXT NOT NULL
  ) STRICT;
  `;
