import type { Comparison } from '../compare';
import type { StudyResults } from '../results';
import type { RunRecords } from '../runs';
import type { Study } from '../study';
import { adaptationTable } from './adaptation-table';
import { figureOf } from './figures';
import { furtherTable } from './further-table';
import { armsTable, comparisonTable, configurationsTable } from './paper-table';
import { tableFormats } from './table-formats';

/** The file of the figure that shows these settings. */
export const figureFile = (settings: string[]): string => `${settings.join('-') || 'results'}.svg`;

/** Every table in every format, and every figure of test scores, by file name. */
export function documentsOf(
  study: Study,
  results: StudyResults,
  comparison: Comparison,
  records: RunRecords,
): Record<string, string> {
  const varied = Object.keys(study.vary.settings);
  const adaptation = adaptationTable(study, records);
  const further = furtherTable(results);
  const tables = {
    results: armsTable(results),
    ...(varied.length > 0 && { settings: configurationsTable(results) }),
    ...(comparison.rows.length > 0 && { differences: comparisonTable(comparison) }),
    ...(further && { 'further-scores': further }),
    ...(adaptation && { adaptation }),
  };
  const pair = varied.slice(0, 2);
  const hasHeatMap = pair.length === 2 && study.arms.some(({ settings }) => pair.every((key) => key in settings));
  const figures = [[], ...varied.map((key) => [key]), ...(hasHeatMap ? [pair] : [])];
  return Object.fromEntries([
    ...Object.entries(tables).flatMap(([name, table]) =>
      Object.entries(tableFormats).map(([extension, format]) => [`${name}.${extension}`, format(table)]),
    ),
    ...figures.map((settings) => [figureFile(settings), figureOf(study, results, { settings, scores: 'test' }).svg]),
  ]);
}
