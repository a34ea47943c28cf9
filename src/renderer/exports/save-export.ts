import type { SentExport } from '../../api/types';
import { api, whenSaved } from '../connection';
import { saveFile } from '../shared/save';
import { workspace } from '../shared/workspace.svelte';

/**
 * Saves marks or feedback, and records them as sent unless the teacher cancels. Returns whether the file was saved.
 * A query that reads `workspace.revision` is then asked again.
 */
export async function saveExport({ file, sent }: { file: File; sent: SentExport }): Promise<boolean> {
  if (!(await whenSaved(saveFile(file.name, file)))) return false;
  await api.exports.record(sent);
  workspace.revision++;
  return true;
}
