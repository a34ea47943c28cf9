/** Marks the unfinished training of version 0.1.0, which goes on with that version's defaults. */
export const jobVersions = `
  UPDATE jobs SET job = json_set(job, '$.version', '0.1.0') WHERE job ->> 'kind' = 'training';
  `;
