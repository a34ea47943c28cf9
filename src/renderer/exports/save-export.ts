import type { SentExport } from '../../api/types';
import { api } from '../connection';
import { saveUnlessCancelled } from '../shared/save';
import { workspace } from '../shared/workspace.svelte';

/**
 * Saves marks or feedback, and records them as sent unless the teacher cancels. Returns whether the file was saved.
 * A query that reads `workspace.revision` is then asked again.
 */
export async function saveExport({ file, sent }: { file: File; sent: SentExport }): Promise<boolean> {
  if (!(await saveUnlessCancelled(file))) return false;
  await api.exports.record(sent);
  workspace.revision++;
  return true;
}
