import { api, filePaths } from '../connection';
import { openTeamFiles } from '../packs/open-packs.svelte';
import { isActive } from './jobs';
import { currentRoute, navigate } from './navigation.svelte';
import { workspace } from './workspace.svelte';

export const upload = $state({ pending: false });

export function pathsOf(files: File[]): Promise<string[]> {
  upload.pending = true;
  return filePaths(files).finally(() => (upload.pending = false));
}

/** Starts reading the files as one log, and opens its preview. */
export async function startLogImport(paths: string[]): Promise<void> {
  navigate({ screen: 'import', id: workspace.track(await api.imports.start({ paths })) });
}

export async function importLog(files: File[]): Promise<void> {
  if (!(await openTeamFiles(files))) await startLogImport(await pathsOf(files));
}

export async function importAnswers(files: File[]): Promise<void> {
  if (!(await openTeamFiles(files))) navigate({ screen: 'answer-import', paths: await pathsOf(files) });
}

/** Each file is a book of its own. Gives the ids of the jobs that read them. */
export async function queueTextbooks(files: File[]): Promise<string[]> {
  const ids = [];
  for (const path of await pathsOf(files)) ids.push(workspace.track(await api.textbooks.add({ path })));
  return ids;
}

export async function addTextbooks(files: File[]): Promise<void> {
  await queueTextbooks(files);
  // The form lists a book once it has been read, and leaving it would lose what has been filled in.
  if (!['textbooks', 'new-grader'].includes(currentRoute().screen)) navigate({ screen: 'textbooks' });
}

/** Where in a class the work should go. What is left out is looked for. */
export interface ClassPlace {
  classId?: string;
  assignmentId?: string;
}

/** No table of answers is JSON, so any such file is tried as a mark scheme. */
export const isMarkScheme = (name: string): boolean => /\.json$/i.test(name);

/** A mark scheme that comes with other files waits until they are imported. */
export function openWork(paths: string[], place: ClassPlace): void {
  if (paths.length > 0 && paths.every(isMarkScheme)) navigate({ screen: 'mark-scheme', path: paths[0], ...place });
  else navigate({ screen: 'class-import', paths, ...place });
}

export async function importWork(files: File[], place: ClassPlace = {}): Promise<void> {
  if (!(await openTeamFiles(files))) openWork(await pathsOf(files), place);
}

/** The class uses each book once it has been read, whichever screen is open by then. */
export async function addClassTextbooks(files: File[], classId: string): Promise<void> {
  const ids = await queueTextbooks(files);
  for await (const all of await api.jobs.watch()) {
    const jobs = all.filter(({ id }) => ids.includes(id));
    if (jobs.some(isActive)) continue;
    const added = jobs.flatMap((job) => (job.kind === 'textbook' && job.textbookId) || []);
    const { textbookIds } = await api.classes.get({ id: classId });
    await api.classes.update({ id: classId, textbookIds: [...textbookIds, ...added] });
    await workspace.refresh();
    const failure = jobs.find(({ error }) => error)?.error;
    if (failure) throw new Error(failure);
    return;
  }
}

export async function openStudy(files: File[]): Promise<void> {
  navigate({ screen: 'open-study', paths: await pathsOf(files) });
}
