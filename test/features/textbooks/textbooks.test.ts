import { expect, test } from 'vitest';
import { startApi, whenDone } from '../../support/api';
import { addBook, fileWith } from '../../support/grading-steps';

test('edits are saved in order, lose no text, and are refused on a stale view', async () => {
  const { api, services, workspaceFolder } = startApi();
  const { id, paragraphs } = await addBook(api);
  const [first, second, third] = paragraphs;
  expect(paragraphs).toHaveLength(8);

  await api.textbooks.exclude({ id, paragraphIds: [first.id, third.id], excluded: true });
  const [merged] = await api.textbooks.merge({ id, paragraphId: first.id });
  expect(merged).toMatchObject({ text: `${first.text} ${second.text}`, excluded: false });
  const halves = await api.textbooks.split({ id, paragraphId: third.id, offset: third.text.indexOf('It draws') });
  expect(halves).toMatchObject([{ excluded: true }, { text: 'It draws heat from the hand faster.', excluded: true }]);

  await expect(api.textbooks.merge({ id, paragraphId: first.id })).rejects.toThrow('has been changed');
  await expect(api.textbooks.merge({ id, paragraphId: halves[1].id })).rejects.toThrow('another section');
  await expect(api.textbooks.merge({ id, paragraphId: paragraphs[7].id })).rejects.toThrow('no next paragraph');
  await expect(api.textbooks.split({ id, paragraphId: merged.id, offset: 9999 })).rejects.toThrow('between two');
  await expect(api.textbooks.exclude({ id, paragraphIds: [merged.id, first.id], excluded: true })).rejects.toThrow(
    'has been changed',
  );
  await api.textbooks.rename({ id, name: 'Physics' });

  await services.close();
  const again = startApi({ workspaceFolder }).api;
  expect((await again.textbooks.get({ id })).paragraphs).toEqual([merged, ...halves, ...paragraphs.slice(3)]);
  expect(await again.textbooks.list()).toMatchObject([{ name: 'Physics', paragraphCount: 8, excludedCount: 2 }]);
  await again.textbooks.delete({ id });
  await expect(again.textbooks.get({ id })).rejects.toThrow('no longer in the workspace');
});

test('a book that is refused or cancelled stores nothing', async () => {
  const { api } = startApi();
  const cancelled = await api.textbooks.add({
    path: fileWith('notes.txt', 'Heat flows from a warm body to a cold one.'),
  });
  await api.jobs.cancel({ id: cancelled.id });
  const refused = await api.textbooks.add({ path: fileWith('book.pdf', 'Not a PDF.') });
  await expect(whenDone(api, refused)).rejects.toThrow('book.pdf is damaged');
  expect(await api.textbooks.list()).toEqual([]);
});

test('merges and splits are taken back in turn, with the ids and exclusions that they had', async () => {
  const { api } = startApi();
  const { id, paragraphs: added } = await addBook(api);
  await api.textbooks.exclude({ id, paragraphIds: [added[1].id], excluded: true });
  const { paragraphs } = await api.textbooks.get({ id });
  const merged = await api.textbooks.merge({ id, paragraphId: paragraphs[0].id });
  const halves = await api.textbooks.split({ id, paragraphId: merged[0].id, offset: 9 });
  const unmerge = { id, inPlaceOf: [merged[0].id], paragraphs: paragraphs.slice(0, 2) };

  await expect(api.textbooks.putBack(unmerge)).rejects.toThrow('has been changed');
  await api.textbooks.putBack({ id, inPlaceOf: halves.map((half) => half.id), paragraphs: merged });
  await expect(api.textbooks.putBack({ ...unmerge, paragraphs: [paragraphs[0]] })).rejects.toThrow('has been changed');
  await api.textbooks.putBack(unmerge);
  expect((await api.textbooks.get({ id })).paragraphs).toEqual(paragraphs);
});
