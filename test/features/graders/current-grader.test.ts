import { copyFileSync, mkdirSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import type { Api, GraderDetails, Restored } from '../../../src/api/types';
import { RESOURCES } from '../../../src/common/resources';
import { withSnapshot } from '../../../src/features/backups/snapshot';
import { packWorkspace } from '../../../src/features/backups/workspace-file';
import { graderFile, gradersIn } from '../../../src/features/graders/store';
import { lastOf, spawnBuiltWorker, startApi } from '../../support/api';
import { temporaryFolder } from '../../support/temporary-folder';

const start = () => startApi({ spawn: spawnBuiltWorker });
const currentName = async (api: Api) => (await api.graders.list()).find(({ current }) => current)?.name;

async function chooseNewGrader({ api, services }: ReturnType<typeof start>, name: string, base = temporaryFolder()) {
  const { id } = await gradersIn(services.workspace).add(name, async (folder) => {
    copyFileSync(join(RESOURCES, 'word-overlap.safetensors'), graderFile(folder));
    return { base: { kind: 'folder', name: base }, settings: { fineTuning: { method: 'every' } } } as GraderDetails;
  });
  await api.graders.choose({ id });
}

test('a restore leaves the current grader', async () => {
  const started = start();
  const { api } = started;
  await chooseNewGrader(started, 'Autumn');
  const { name } = await api.backups.save();
  await chooseNewGrader(started, 'Spring');
  expect(await api.backups.restore({ name })).toMatchObject({ graderNews: null });
  expect(await currentName(api)).toBe('Spring');
});

test('a workspace file brings its grader and says so, or says what that grader lacks and what stands in', async () => {
  const source = start();
  const other = start();
  const base = join(temporaryFolder(), 'base');
  mkdirSync(base);
  await chooseNewGrader(source, 'Autumn', base);
  const path = join(temporaryFolder(), 'term.tracemark');
  await withSnapshot(source.services.workspace, (snapshot) => packWorkspace({ ...snapshot, path }, () => {}));
  async function open() {
    const last = await lastOf(await other.api.workspaceFile.import({ path }));
    return (last as Restored).graderNews;
  }
  expect(await open()).toBe('The current grader is "Autumn".');

  renameSync(base, `${base}-moved`);
  expect(await open()).toMatch(
    /^"Autumn" needs the model that was in .*base\. .* suggestions come from "(Ready|Small|Word)/,
  );
  expect((await other.api.graders.list())[0]).toMatchObject({ name: 'Autumn', chosen: true, current: false });
  renameSync(`${base}-moved`, base);
  expect(await currentName(other.api)).toBe('Autumn');
});
