import { expect, test, vi } from 'vitest';
import { ClassImport, type ClassPreview } from '../../../src/renderer/classes/import/class-import.svelte';
import { callTo, flush } from '../support/connection';
import { onScreen } from '../support/watch.svelte';

vi.mock('../../../src/renderer/shared/drops.svelte', () => ({ receiveTables: () => undefined }));
vi.mock('../../../src/renderer/shared/add-files.svelte', () => ({ isMarkScheme: () => false }));

async function openImport() {
  const { state, leave } = onScreen(() => new ClassImport(['quiz.csv'], {}));
  const read = await callTo('classImports.read');
  await read.reply([{ importId: 'one', refusal: null, doubts: [] }].values());
  const preview = { importId: 'one', target: {}, students: [] } as unknown as ClassPreview;
  await (await callTo('classImports.preview')).reply(preview);
  return { state, leave, preview, isHeld: () => !read.signal!.aborted };
}

test('leaving the screen lets go of the import', async () => {
  const { leave, isHeld } = await openImport();
  expect(isHeld()).toBe(true);
  leave();
  await flush();
  expect(isHeld()).toBe(false);
});

test.each(['reply', 'fail'] as const)(
  'an import that is being stored is held until the store ends: %s',
  async (end) => {
    const { state, leave, preview, isHeld } = await openImport();
    state.store(preview).catch(() => {});
    leave();
    const store = await callTo('classImports.store');
    expect(isHeld()).toBe(true);
    await store[end]({});
    expect(isHeld()).toBe(false);
  },
);

test('the shown rows cannot be paged while the files are read again', async () => {
  const { state, isHeld } = await openImport();
  expect(state.isShownOpen).toBe(true);
  state.readWith('quiz.csv', { encoding: 'windows-1252' });
  await flush();
  expect({ isHeld: isHeld(), isShownOpen: state.isShownOpen }).toEqual({ isHeld: false, isShownOpen: false });
});
