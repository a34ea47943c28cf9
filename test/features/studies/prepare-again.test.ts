import { appendFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { prepareAgain } from '../../../src/features/studies/prepare-again';
import { StudyFolder } from '../../../src/features/studies/study-folder';
import { NOWHERE, studyInputs } from '../../../src/features/studies/study-inputs';
import { hashOfData } from '../../../src/studies/data-hash';
import { upgradeDraft } from '../../../src/studies/first-release';
import { prepareStudy } from '../../../src/studies/prepare';
import { runsOf } from '../../../src/studies/runs';
import { draftSchema, type Study } from '../../../src/studies/study';
import { importLog } from '../../../src/tracing/import/import-log';
import { arm } from '../../studies/support';
import { noDownloads } from '../../support/marked-answers';
import { temporaryFolder } from '../../support/temporary-folder';

const keysOf = (study: Study) => runsOf(study).map(({ key }) => key);

/** A study file with a given split and durations, which version 0.1.0 began with folds of its own and no durations. */
async function begunByFirstRelease() {
  const folder = new StudyFolder(temporaryFolder());
  const paths = ['train', 'test'].map((part) => {
    const rows = Array.from(
      { length: 60 },
      (_, row) => `${part}${Math.floor(row / 4)},s${row % 3},${row % 2},${row + 5}\n`,
    );
    const path = join(folder.path, `${part}.csv`);
    writeFileSync(path, `student,skill,correct,duration\n${rows.join('')}`);
    return path;
  });
  const draftWith = (log: object, settings = {}) =>
    draftSchema.parse({
      name: 'Test',
      kind: 'tracing',
      sets: [{ name: 'Class', log, protocol: 'strict' }],
      arms: [arm('bidkt-plus', settings)],
    });
  const inputs = studyInputs({ ...NOWHERE, studies: [folder.path] }, noDownloads, folder);
  const hash = hashOfData('log', (await importLog(paths, { withoutContext: true })).log);
  const versions = { tracemark: '0.1.0' };
  const stored = { ...(await prepareStudy(upgradeDraft(draftWith({ paths, hash }), versions), inputs)), versions };
  await folder.write(stored);
  return { paths, stored, again: (settings = {}) => prepareAgain(draftWith({ paths }, settings), inputs, folder) };
}

test('the same file goes on with a study that version 0.1.0 began', async () => {
  const { stored, again } = await begunByFirstRelease();
  expect(keysOf(stored)).toHaveLength(5);
  expect(keysOf(await again())).toEqual(keysOf(stored));
});

test("with another setting or other data, it is today's study", async () => {
  const { paths, again } = await begunByFirstRelease();
  expect(keysOf(await again({ width: 32 }))).toHaveLength(1);
  appendFileSync(paths[1], 'late,s1,1,9\n');
  expect(keysOf(await again())).toHaveLength(1);
});
