import { api, filePaths } from '../connection';
import { navigate } from '../shared/navigation.svelte';
import { workspace } from '../shared/workspace.svelte';

export const upload = $state({ pending: false });

/** Starts reading the files as one log, and opens its preview. */
export async function importFiles(files: File[]): Promise<void> {
  upload.pending = true;
  const paths = await filePaths(files).finally(() => (upload.pending = false));
  navigate({ screen: 'import', id: workspace.track(await api.imports.start({ paths })) });
}
