import { api } from '../connection';
import { workspace } from '../shared/workspace.svelte';

export type CopyKind = 'data set' | 'marked answers';

interface ClassCopy {
  id: string;
  name: string;
  /** False if the marks have not changed since an earlier copy, which this then is. */
  isNew: boolean;
}

export async function copyClass(classId: string, kind: CopyKind): Promise<ClassCopy> {
  const copy = await (kind === 'data set' ? api.classCopies.asDataset : api.classCopies.asAnswerSet)({ classId });
  await workspace.refresh();
  return copy;
}

export const newsOf = ({ name, isNew }: ClassCopy): string =>
  isNew ? `The class’s marks are copied as “${name}”.` : `“${name}” already has the class’s latest marks.`;
