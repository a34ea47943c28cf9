import Papa from 'papaparse';
import type { RunSummary } from '../../../api/types';
import { api } from '../../connection';
import { saveFile } from '../../shared/save';
import { workspace } from '../../shared/workspace.svelte';

/** Numbers the students of the first column in the order in which they appear. */
async function withoutNames(predictions: Blob): Promise<Blob> {
  const [header, ...rows] = Papa.parse<string[]>(await predictions.text(), {
    delimiter: ',',
    skipEmptyLines: true,
  }).data;
  const numbers = new Map<string, number>();
  for (const row of rows) {
    if (!numbers.has(row[0])) numbers.set(row[0], numbers.size + 1);
    row[0] = `hidden-${numbers.get(row[0])}`;
  }
  return new Blob([Papa.unparse([header, ...rows], { escapeFormulae: true })], { type: 'text/csv' });
}

export async function savePredictionsAs(name: string, predictions: Blob): Promise<void> {
  saveFile(
    `Predictions - ${name}.csv`,
    workspace.preferences.hideNames ? await withoutNames(predictions) : predictions,
  );
}

export const savePredictions = async ({ id, name }: RunSummary): Promise<void> =>
  savePredictionsAs(name, await api.runs.predictions({ id }));
