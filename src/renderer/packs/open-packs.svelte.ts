// Packs and returned marks are known by their first bytes, since a mail program may rename them.
import type { PackOpening } from '../../api/types';
import { api, filePaths } from '../connection';
import { navigate } from '../shared/navigation.svelte';
import { attempt } from '../shared/toasts.svelte';
import { workspace } from '../shared/workspace.svelte';

type Kind = 'pack' | 'marks';

const TYPE = /"type"\s*:\s*"tracemark-(?:marking-(pack)|returned-(marks))"/;
const EXTENSION = /\.tracemark-(pack|marks)$/i;

/** By the pack's id, what opening it did last. */
export const openings = $state<Record<string, PackOpening | undefined>>({});

/** One that is too damaged to tell goes by its name, so that it is explained as what it was. */
async function kindOf(file: File): Promise<Kind | undefined> {
  // A folder cannot be read, and UTF-16 has a zero beside each of these letters.
  const start = await file
    .slice(0, 400)
    .text()
    .catch(() => '');
  const found = TYPE.exec(start.replaceAll('\0', '')) ?? EXTENSION.exec(file.name);
  return (found?.[1] ?? found?.[2])?.toLowerCase() as Kind | undefined;
}

export async function showOpened(opening: PackOpening): Promise<void> {
  openings[opening.packId] = opening;
  await workspace.refresh();
  navigate({ screen: 'packs', id: opening.packId });
}

export async function openPacks(files: File[]): Promise<void> {
  for (const path of await filePaths(files)) await attempt(async () => showOpened(await api.packs.open({ path })));
}

/** The team screen explains each file that is damaged or for another assignment, so one good file is enough to go by. */
async function openReturned(files: File[]): Promise<void> {
  const paths = await filePaths(files);
  const found = await Promise.allSettled(paths.map((path) => api.handOuts.destinationOf({ path })));
  const readable = found.flatMap((each) => (each.status === 'fulfilled' ? each.value : []));
  const here = readable.find(({ isHere }) => isHere);
  if (here) return navigate({ screen: 'team', assignmentId: here.assignmentId, paths });
  if (readable.length === 0) throw (found[0] as PromiseRejectedResult).reason;
  const [{ marker, lead, assignmentName, className }] = readable;
  throw new Error(
    `These are ${marker}’s marks for “${assignmentName}” in “${className}”, which this workspace does not have. ` +
      `They can be merged only where ${lead} handed the pack out. If you deleted the assignment, restore a backup first.`,
  );
}

/** Returns false, having done nothing, if none of the files is a pack or returned marks. */
export async function openTeamFiles(files: File[]): Promise<boolean> {
  const kinds = await Promise.all(files.map(kindOf));
  if (!kinds.some(Boolean)) return false;
  if (kinds.includes('marks')) await openReturned(files);
  else await openPacks(files);
  return true;
}
