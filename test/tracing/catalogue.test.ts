import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { catalogue, downloadDataset } from '../../src/tracing/catalogue';
import { importLog } from '../../src/tracing/import/import-log';
import { serve } from '../downloads/serve';
import { dataPath, hasData } from '../support/requirements';
import { folderWith } from './import/helpers';

test('twelve data sets are pinned to commits', () => {
  expect(new Set(catalogue.map(({ id }) => id)).size).toBe(12);
  for (const { name, address, gitBlobId } of catalogue.flatMap(({ files }) => files)) {
    expect(address).toMatch(new RegExp(`^https://.*/[0-9a-f]{40}/data/\\w+/${name}$`));
    expect(gitBlobId).toMatch(/^[0-9a-f]{40}$/);
  }
});

describe.runIf(hasData())('against the real files', () => {
  test.each([
    ['ghosh-statics', 'ghosh/statics', 5],
    ['ghosh-assist2009', 'ghosh/assist2009', 5],
    ['ghosh-assist2015', 'ghosh/assist2015', 5],
    ['ghosh-assist2017', 'ghosh/assist2017', 5],
    ['gervet-statics', 'gervet/statics', 2],
    ['gervet-assist2009', 'gervet/assistments09', 2],
  ])("%s downloads from a mirror, verifies, and has the paper's size", async (id, folder, parts) => {
    const entry = catalogue.find((candidate) => candidate.id === id)!;
    const { address: mirror, requests } = await serve((request, response) => {
      const name = basename(request.url!)
        .replace(/.*_test(\d)\.csv/, 'fold$1.csv.gz')
        .replace(/preprocessed_data_(\w+)\.csv/, '$1.tsv.gz');
      const bytes = readFileSync(dataPath('tracing', folder, name));
      response.end(name.endsWith('.gz') ? gunzipSync(bytes) : bytes);
    });
    const { log, report } = await importLog(await downloadDataset(entry, folderWith({}), { mirror }));
    expect(requests).toEqual(entry.files.map(({ address }) => new URL(address).pathname));
    expect(report.format).toBe(entry.collection);
    expect(report.notes.join()).not.toContain('Left unread');
    expect(new Set(log.parts).size).toBe(parts);
    // Ghosh's five folds leave out a few students.
    const share = report.counts.interactions / entry.paperCounts.interactions;
    expect(share).toBeGreaterThan(0.98);
    expect(share).toBeLessThanOrEqual(1);
  });
});
