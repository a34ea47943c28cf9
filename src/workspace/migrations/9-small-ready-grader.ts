/** A trained grader may have the same name, and an older grader's lineage is found by that name. */
const renameInGraders = (key: string): string => `
  UPDATE graders SET details = json_set(details, '$.${key}', 'Small ready grader')
  WHERE details ->> '$.${key}' = 'Ready grader' AND NOT EXISTS (
    SELECT 1 FROM graders AS own WHERE own.name = 'Ready grader' AND own.rowid < graders.rowid
  );`;

const renameInJobs = (path: string): string => `
  UPDATE jobs SET job = json_set(job, '${path}', 'ready-small')
  WHERE job ->> '$.kind' = 'grader-training' AND job ->> '${path}' = 'ready';`;

/**
 * The grader that was `ready` is now `ready-small`, and whatever used it goes on using it. A workspace that chose
 * nothing used it if its base was there, which SQL cannot see, so `upgraded` records that it still comes first.
 */
export const smallReadyGrader = `
  UPDATE chosen_grader SET grader_id = 'ready-small' WHERE grader_id = 'ready';
  ${renameInGraders('startedFrom')}
  ${renameInGraders('comparedWith')}
  ${renameInJobs('$.setup.start.graderId')}
  ${renameInJobs('$.comparedWith')}
  UPDATE jobs SET job = json_set(job, '$.name', 'Small ready grader')
  WHERE job ->> '$.kind' = 'model-download' AND job ->> '$.name' IN ('Ready grader', 'The ready grader');

  CREATE TABLE grader_offer (
    one INTEGER PRIMARY KEY CHECK (one = 1),
    upgraded INTEGER NOT NULL DEFAULT 0,
    answered INTEGER NOT NULL DEFAULT 0,
    awaited_id TEXT
  ) STRICT;
  INSERT INTO grader_offer (one, upgraded) SELECT 1, 1
  WHERE EXISTS (SELECT 1 FROM assignments) OR EXISTS (SELECT 1 FROM chosen_grader) OR EXISTS (SELECT 1 FROM graders);
  `;
