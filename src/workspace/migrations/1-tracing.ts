/** Data sets, runs, jobs and preferences. */
export const tracingTables = `
  CREATE TABLE datasets (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    source TEXT NOT NULL,
    report TEXT NOT NULL
  ) STRICT;

  CREATE TABLE runs (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    dataset_id TEXT REFERENCES datasets ON DELETE SET NULL,
    result TEXT NOT NULL
  ) STRICT;

  CREATE TABLE leases (id TEXT PRIMARY KEY) STRICT;

  CREATE TABLE jobs (
    id TEXT PRIMARY KEY,
    lease_id TEXT REFERENCES leases ON DELETE SET NULL,
    job TEXT NOT NULL
  ) STRICT;

  CREATE TABLE preferences (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
  `;
