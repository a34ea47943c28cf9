// Works out what version 0.1.0 did not store with its runs and studies.
import { readFile } from 'node:fs/promises';
import { gunzipSync, gzipSync } from 'node:zlib';
import { replaceFile } from '../../common/write-whole';
import { hasPublishedSettings } from '../../studies/published-settings';
import { copyScoresOf, distinctRuns, lacksCopyScores, lacksFurtherScores } from '../../studies/runs';
import { completePredictions } from '../../tracing/earlier-predictions';
import { logUnder } from '../../tracing/protocols';
import { furtherScoresIn, readPredictionsFile } from '../../tracing/read-predictions';
import { csvFile } from '../training/scored-files';
import { StudyFolder } from './study-folder';

async function addFurtherScores(folder: StudyFolder, key: string): Promise<void> {
  const record = folder.record(key);
  if (!lacksFurtherScores(record)) return;
  const further = furtherScoresIn(await readPredictionsFile(csvFile(folder.runFolder(key), 0), 'utf-8'));
  const [scores] = record.scores;
  await folder.replaceRecord(key, { ...record, scores: [{ ...scores, others: { ...scores.others, ...further } }] });
}

export async function upgradeStudy(path: string): Promise<void> {
  const folder = new StudyFolder(path);
  const study = folder.read();
  if (study.kind !== 'tracing') return;
  const records = folder.records();
  for (const { key, sets, fold } of distinctRuns(study)) {
    const record = records.get(key);
    if (!record || !lacksCopyScores(record)) continue;
    const { protocol, log: source } = study.sets[sets[0]];
    const log = logUnder(protocol, await folder.readData('log', source.hash));
    const [scores] = record.scores;
    const file = csvFile(folder.runFolder(key), 0);
    const stored = gunzipSync(await readFile(file)).toString();
    const folds = [{ fold: fold as number, predictions: scores.count }];
    const { csv, withoutCopies } = completePredictions(stored, folds, log);
    await replaceFile(file, gzipSync(csv));
    await folder.replaceRecord(key, {
      ...record,
      scores: [{ ...scores, ...copyScoresOf(scores.count, withoutCopies[0]) }],
    });
  }
  for (const { key } of distinctRuns(study)) if (records.has(key)) await addFurtherScores(folder, key);
  for (const configuration of study.configurations) {
    const { model, settings } = study.arms[configuration.arm];
    configuration.asPublished ??= hasPublishedSettings(model, { ...settings, ...configuration.varied });
  }
  await folder.write(study);
}
