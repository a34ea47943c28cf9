// A copy of a class never changes. Copying again reuses an equal copy, and replaces those that nothing has learned from.
import { existsSync } from 'node:fs';
import { format } from 'date-fns';
import { unusedName } from '../../common/wording';
import type { Services } from '../../jobs/services';
import { type DataKinds, hashOfData } from '../../studies/data-hash';
import type { FolderTable } from '../../workspace/folder-table';
import type { Stored } from '../../workspace/stored-folders';
import { studyFoldersIn } from '../studies/store';
import { dataStorage } from '../studies/study-folder';

interface NewCopy<Kind extends 'log' | 'answers', Copy extends Stored> {
  kind: Kind;
  data: DataKinds[Kind];
  className: string;
  table: FolderTable<Copy>;
  isOfClass: (copy: Copy) => boolean;
  /** Whether a run or a grader has learned from it. */
  wasTrainedOn: (copy: Copy) => boolean;
  add: (name: string) => Promise<Copy>;
}

/** Leaves room for the date in a name of 200 characters. */
const LONGEST_CLASS_NAME = 170;
/** A copy without this ending was named by the user, who then means to keep it. */
const DATED = /, as of \d+ \w+ \d{4}( \(\d+\))?$/;

/** Null for a copy whose files are damaged. */
const hashOfStored = <Kind extends 'log' | 'answers'>(kind: Kind, folder: string): Promise<string | null> =>
  dataStorage[kind].read(folder).then(
    (data) => hashOfData(kind, data),
    () => null,
  );

export async function keepCopy<Kind extends 'log' | 'answers', Copy extends Stored>(
  { workspace, queue }: Services,
  { kind, data, className, table, isOfClass, wasTrainedOn, add }: NewCopy<Kind, Copy>,
): Promise<Copy & { isNew: boolean }> {
  const earlier = await Promise.all(
    table
      .list()
      .filter(isOfClass)
      .map(async (copy) => ({ copy, hash: await hashOfStored(kind, table.folderOf(copy.id)) })),
  );
  const newHash = hashOfData(kind, data);
  const same = earlier.find(({ hash }) => hash === newHash)?.copy;
  const isSpare = ({ copy, hash }: (typeof earlier)[number]): boolean =>
    copy !== same &&
    DATED.test(copy.name) &&
    !wasTrainedOn(copy) &&
    queue.using(copy.id).length === 0 &&
    !studyFoldersIn(workspace).some((study) => hash && existsSync(study.dataFolder(hash)));

  const wanted = `${className.slice(0, LONGEST_CLASS_NAME)}, as of ${format(Date.now(), 'd MMM yyyy')}`;
  const spareIds = earlier.filter(isSpare).map(({ copy }) => copy.id);
  const taken = table.list().flatMap(({ id, name }) => (spareIds.includes(id) ? [] : name));
  const kept = same ?? (await add(unusedName(wanted, taken)));
  // Checked again, since training on one may have begun meanwhile.
  for (const one of earlier) if (isSpare(one)) await table.delete(one.copy.id);
  return { ...kept, isNew: !same };
}
