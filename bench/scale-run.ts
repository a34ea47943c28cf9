// Imports a log, trains one epoch and opens timelines, as the app's workers do, but all in one process.
import { mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { previewImport } from '../src/features/datasets/tasks';
import { students, timeline } from '../src/features/mastery/tasks';
import { train } from '../src/features/training/tasks';
import { median, print, secondsFor } from './measure';

const [file, model] = process.argv.slice(2);
const [datasetFolder, folder, checkpointFolder] = ['dataset', 'run', 'checkpoints'].map((name) =>
  join(dirname(file), name),
);
mkdirSync(folder);
const ignore = (): void => {};
const importing = await secondsFor(() => previewImport({ paths: [file], options: {}, folder: datasetFolder }, ignore));
const request = { model, settings: { epochs: 1 }, folds: [1], device: 'cpu' };
const training = await secondsFor(() => train({ datasetFolder, request, checkpointFolder, folder }, ignore));
const source = { datasetFolder, modelFile: join(folder, 'fold-1.safetensors') };
const listing = await secondsFor(() => students({ ...source, search: '', offset: 0, limit: 50 }));
const timelines = [];
for (let student = 0; student < 11; student++) timelines.push(await secondsFor(() => timeline({ ...source, student })));
print({ importing, training, listing, timeline: median(timelines.slice(1)), firstTimeline: timelines[0] });
