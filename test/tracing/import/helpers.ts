import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { onTestFinished } from 'vitest';
import { exportLog, needsSteps } from '../../../src/tracing/import/export-log';
import { importLog } from '../../../src/tracing/import/import-log';
import type { ImportOptions, ImportReport } from '../../../src/tracing/import/types';
import type { Log } from '../../../src/tracing/log';

/** A folder with these files, which lasts as long as the test. */
export function folderWith(files: Record<string, string | Uint8Array>): string {
  const folder = mkdtempSync(join(tmpdir(), 'tracemark-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export const fileWith = (content: string | Uint8Array, name = 'log.csv') => join(folderWith({ [name]: content }), name);

export const lines = (...rows: string[]) => `${rows.join('\n')}\n`;

export const csvOf = (log: Log) => [...exportLog(log, needsSteps(log), { withContext: true })].join('');

/** The lines that `convert` prints below its header. */
export const rowsOf = (log: Log) => csvOf(log).trimEnd().split('\n').slice(1);

export async function importText(content: string | Uint8Array, options?: ImportOptions) {
  const { log, report } = await importLog([fileWith(content)], options);
  return { log, report, rows: rowsOf(log), notes: report.notes.join('\n') };
}

/** Every line that was changed in this way for a reason that matches. */
export function changedLines(report: ImportReport, action: string, reason = /./): number[] {
  return report.changes
    .filter((change) => change.action === action && reason.test(change.reason))
    .flatMap((change) => change.lines)
    .flatMap(([first, last]) => Array.from({ length: last - first + 1 }, (_, offset) => first + offset))
    .sort((a, b) => a - b);
}

type Cell = string | boolean | { number: string; format?: string } | { days: number };

export function workbook(sheets: Record<string, Cell[][]>, { date1904 = false } = {}): Uint8Array {
  const formats: string[] = [];
  const cellXml = (cell: Cell, at: string) => {
    if (typeof cell === 'string') return `<c r="${at}" t="inlineStr"><is><t>${cell}</t></is></c>`;
    if (typeof cell === 'boolean') return `<c r="${at}" t="b"><v>${Number(cell)}</v></c>`;
    if ('days' in cell) return `<c r="${at}" s="1"><v>${cell.days}</v></c>`;
    return `<c r="${at}" s="${cell.format ? 1 + formats.push(cell.format) : 0}"><v>${cell.number}</v></c>`;
  };
  const rowXml = (cells: Cell[], row: number) =>
    `<row r="${row + 1}">${cells.map((cell, column) => cellXml(cell, `${'ABCDEFGH'[column]}${row + 1}`)).join('')}</row>`;
  const names = Object.keys(sheets);
  const relations = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const relation = (type: string, target: string, id: string) =>
    `<Relationship Id="${id}" Type="${relations}/${type}" Target="${target}"/>`;
  const parts = {
    'xl/workbook.xml': `<workbook xmlns:r="${relations}"><workbookPr date1904="${Number(date1904)}"/><sheets>${names.map((name, n) => `<sheet name="${name}" sheetId="${n + 1}" r:id="s${n}"/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${names.map((_, n) => relation('worksheet', `worksheets/sheet${n}.xml`, `s${n}`)).join('')}${relation('styles', 'styles.xml', 'styles')}</Relationships>`,
    ...Object.fromEntries(
      names.map((name, n) => [
        `xl/worksheets/sheet${n}.xml`,
        `<worksheet><sheetData>${sheets[name].map(rowXml).join('')}</sheetData></worksheet>`,
      ]),
    ),
    'xl/styles.xml': `<styleSheet><numFmts>${formats.map((code, n) => `<numFmt numFmtId="${164 + n}" formatCode="${code}"/>`).join('')}</numFmts><cellXfs><xf numFmtId="0"/><xf numFmtId="22"/>${formats.map((_, n) => `<xf numFmtId="${164 + n}"/>`).join('')}</cellXfs></styleSheet>`,
  };
  return zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])));
}
