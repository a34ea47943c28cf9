import { open, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Refusal } from '../../common/refusal';
import { sum } from '../../statistics/summary';
import type { ImportReport } from '../../tracing/import/types';
import type { Page } from '../paging';
import type { LineRange, ReportSummary } from './types';

/** The first and last line of every range, change after change, so that a page is one read at a known place. */
const LINES_FILE = 'changed-lines.u32';
const RANGE_BYTES = 2 * Uint32Array.BYTES_PER_ELEMENT;
const RANGES_IN_SUMMARY = 10;

/** Moves the report's long lists of lines to a file, and returns the rest. */
export async function writeReport(folder: string, report: ImportReport): Promise<ReportSummary> {
  const numbers = new Uint32Array(2 * sum(report.changes.map(({ lines }) => lines.length)));
  let range = 0;
  for (const { lines } of report.changes) for (const pair of lines) numbers.set(pair, 2 * range++);
  await writeFile(join(folder, LINES_FILE), numbers);

  const changes = report.changes.map(({ lines, ...change }) => ({
    ...change,
    firstLines: lines.slice(0, RANGES_IN_SUMMARY),
    rangeCount: lines.length,
  }));
  return { ...report, changes };
}

export async function readChangedLines(
  folder: string,
  { changes }: ReportSummary,
  { change, offset, limit }: { change: number; offset: number; limit: number },
): Promise<Page<LineRange>> {
  if (change >= changes.length) throw new Refusal(`The report has no change number ${change}.`);
  const total = changes[change].rangeCount;
  const length = Math.min(limit, total - offset);
  if (length <= 0) return { items: [], total };

  const start = offset + sum(changes.slice(0, change).map(({ rangeCount }) => rangeCount));
  const numbers = new Uint32Array(2 * length);
  const file = await open(join(folder, LINES_FILE));
  const { bytesRead } = await file
    .read(numbers, 0, numbers.byteLength, start * RANGE_BYTES)
    .finally(() => file.close());
  if (bytesRead < numbers.byteLength) throw new Refusal(`The list of changed lines in ${folder} is cut short.`);
  return { items: Array.from({ length }, (_, range) => [numbers[2 * range], numbers[2 * range + 1]]), total };
}
