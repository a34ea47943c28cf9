import { join } from 'node:path';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { chooseGrader } from '../../src/library/choose-grader';
import { routeOtherLanguages } from '../../src/library/other-languages';
import { downloadModel } from '../../src/downloads/hub';
import { NOWHERE, studyInputs } from '../../src/features/studies/study-inputs';
import { ENCODER_ALONE } from '../../src/grading/grader/combiner';
import { Suggester } from '../../src/grading/grader/suggester';
import * as models from '../../src/grading/models/open-model';
import { readSavedModel, writeSavedModel } from '../../src/grading/models/saved-model';
import { startHub, TINY_MODEL } from '../e2e/support/hub';
import { temporaryFolder } from '../support/temporary-folder';

afterEach(() => vi.restoreAllMocks());

test.each([
  [[], {}, 'word-overlap', true],
  [['ready-small'], {}, 'ready-small', true],
  [['ready', 'ready-small'], {}, 'ready', false],
  [['ready-small'], { download: true }, 'ready', false],
  [['ready-small'], { grader: 'ready' }, 'ready-small', true],
  [['ready-small'], { grader: 'ready', download: true }, 'ready', false],
  [[], { grader: 'ready' }, 'ready', false],
  [['ready'], { grader: 'ready-small', download: true }, 'ready-small', false],
])('with %j downloaded and %j, grade uses %s', async (downloaded: string[], flags, expected, isHinted) => {
  vi.spyOn(models, 'missingBase').mockImplementation(async (name) =>
    downloaded.includes(name) ? undefined : { name },
  );
  const { name, hint } = await chooseGrader(flags, { cacheFolder: '' });
  expect([name, hint !== undefined]).toEqual([expected, isHinted]);
});

test('a study that trains from `ready` starts from the small ready grader', async () => {
  const { base } = await readSavedModel(models.shippedFile('ready-small'));
  const inputs = studyInputs(NOWHERE, { cacheFolder: temporaryFolder() });
  await expect(inputs.describeBase('ready')).rejects.toThrow(`${base?.name} has not been downloaded`);
});

test('the multilingual grader is fetched only with --download, and only for answers that need it', async () => {
  const hub = await startHub();
  onTestFinished(hub.stop);
  const resourcesFolder = temporaryFolder();
  await writeSavedModel(join(resourcesFolder, 'ready-multilingual.safetensors'), {
    base: { kind: 'hub', ...TINY_MODEL },
    languages: ['en', 'de'],
    grading: { order: 'reference-first', combiner: ENCODER_ALONE },
    changes: {},
  });
  const cacheFolder = temporaryFolder();
  const store: models.ModelStore = {
    cacheFolder,
    download: ({ name, revision }) => downloadModel(name, cacheFolder, { revision, endpoint: hub.address }),
  };
  const question = { id: 'q', text: 'Why?', references: ['Metal conducts heat away from the hand.'] };
  const english = { question, text: 'The metal takes the heat away from my hand.' };
  const german = { question, text: 'Das Metall leitet die Wärme viel schneller von der Hand weg als das Holz.' };
  const suggester = await Suggester.open(await models.openModel('word-overlap', store));
  const told = vi.spyOn(console, 'error').mockImplementation(() => {});
  const route = async (answers: (typeof english)[], mayDownload: boolean) => [
    ...(await routeOtherLanguages(suggester, answers, { store, mayDownload, resourcesFolder })),
  ];

  expect(await route([english], true)).toEqual([]);
  expect(await route([english, german], false)).toEqual([german]);
  expect(told).toHaveBeenLastCalledWith(expect.stringContaining('Add --download'));
  expect(hub.requests).toEqual([]);
  expect(await route([english, german], true)).toEqual([]);
  expect(await route([english, german], false)).toEqual([]);
  expect(told).toHaveBeenLastCalledWith('The multilingual ready grader reads 1 answer in another language.');
});
