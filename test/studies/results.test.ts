import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DomUtils, parseDocument } from 'htmlparser2';
import { marked } from 'marked';
import Papa from 'papaparse';
import { extractText } from 'unpdf';
import { describe, expect, it } from 'vitest';
import { compare } from '../../src/studies/compare';
import { figureOf } from '../../src/studies/export/figures';
import { armsTable, comparisonTable, configurationsTable } from '../../src/studies/export/paper-table';
import { tableFormats } from '../../src/studies/export/table-formats';
import { resultsOf } from '../../src/studies/results';
import type { StudyRun } from '../../src/studies/runs';
import type { TracingStudy } from '../../src/studies/study';
import { available } from '../support/requirements';
import { temporaryFolder } from '../support/temporary-folder';
import { arm, prepared, recordsOf } from './support';

const AWKWARD = '[50%] R&D_1 #2 $x^2$ {a} ~ \\input{x} | <b>Zoë</b> *';
const texts = (markup: string, tag: string, xmlMode = false) =>
  DomUtils.getElementsByTagName(tag, parseDocument(markup, { xmlMode })).map((node) => DomUtils.textContent(node));

/** Validation likes a width of 8 and a dropout of 0.1, and the test likes the opposite. */
async function gridStudy(mode = 'grid') {
  const study = (await prepared({
    folds: [1, 2],
    arms: [arm('bkt', {}, '=BKT'), arm('dkt', { width: 16, dropout: 0.2 }, AWKWARD)],
    vary: { mode, settings: { width: [16, 8], dropout: [0.1, 0.2] } },
  })) as TracingStudy;
  study.sets[0].benchmark = 'gervet-statics';
  const records = recordsOf(study, ({ model, settings, fold }) => {
    const lift = model === 'bkt' ? 0 : Number(settings.width) / 1000 + Number(settings.dropout) / 2;
    return [0.9 - lift, 0.69 + lift + fold! / 150];
  });
  return { study, records, results: resultsOf(study, records) };
}

const scoredOf = async ({ model, fold }: StudyRun) => ({
  groups: Float32Array.from({ length: 40 }, (_, row) => 10 * fold! + (row >> 2)),
  truths: Float32Array.from({ length: 40 }, (_, row) => row % 2),
  predicted: Float32Array.from({ length: 40 }, (_, row) => (model === 'bkt' ? (row % 3) / 3 : row % 2)),
});

describe('the table', () => {
  it('shows the settings that validation chose, with mean, spread, bold and the published figure', async () => {
    const { results } = await gridStudy();
    const { header, rows, caption } = armsTable(results);
    expect(header[1]).toEqual({ text: 'Class', aside: '(strict protocol)' });
    expect(rows.map(([, cell]) => cell)).toEqual([
      { text: '0.7000', bold: false, aside: '± 0.0047 (0.73)' },
      { text: '0.7580', bold: true, aside: '± 0.0047' },
    ]);
    expect(caption).toContain('width=8, dropout=0.1');
    expect(configurationsTable(results).rows.map(([, validation]) => validation.bold)).toEqual([
      false,
      false,
      false,
      true,
      false,
    ]);
  });

  it("gives a published figure only beside a model's own settings", async () => {
    const arms = [arm('bidkt'), arm('bidkt', { layers: 1 }, 'Shallow'), arm('dkt'), arm('dkt', { epochs: 1 }, 'Short')];
    const study = (await prepared({
      folds: [1],
      arms,
      vary: { mode: 'grid', settings: { maskRate: [0.15, 0.9] } },
    })) as TracingStudy;
    study.sets[0].benchmark = 'gervet-statics';
    const { configurations } = resultsOf(study, new Map());
    expect(configurations.map(({ cells }) => cells[0].published)).toEqual([0.772, null, null, null, 0.829, null]);
  });

  it('sets in bold the best model without copies, which need not be the best with them', async () => {
    const study = await prepared({ folds: [1], arms: [arm('bkt'), arm('dkt')] });
    const records = recordsOf(study, ({ model }) => [0.5, model === 'dkt' ? 0.82 : 0.76]);
    for (const { scores } of records.values())
      Object.assign(scores[0], { count: 100, copies: 16, testWithoutCopies: scores[0].test === 0.82 ? 0.74 : 0.75 });
    const { rows, caption } = armsTable(resultsOf(study, records));
    expect(rows.map((cells) => cells.filter(({ bold }) => bold).map(({ text }) => text))).toEqual([
      ['0.7500'],
      ['0.8200'],
    ]);
    expect(caption).toContain('16% in Class');
  });

  it('neither chooses nor sets in bold a cell whose runs have not all finished', async () => {
    const { study } = await gridStudy();
    const lucky = ({ model, settings }: StudyRun) => model === 'bkt' || settings.width === 8;
    const records = recordsOf(study, (run) => (lucky(run) ? (run.fold === 1 ? [0.99, 0.99] : undefined) : [0.6, 0.6]));
    expect(armsTable(resultsOf(study, records)).rows.map(([, cell]) => cell)).toEqual([
      { text: '0.9900', bold: false, aside: '(0.73) [1 of 2 runs]' },
      { text: '0.6000', bold: false, aside: '± 0.0000' },
    ]);
  });

  it('keeps names as text in Markdown and CSV', async () => {
    const table = armsTable((await gridStudy()).results);
    expect(texts(await marked(tableFormats.md(table)), 'td')).toEqual([
      '=BKT',
      '0.7000 ± 0.0047 (0.73)',
      AWKWARD,
      '0.7580 ± 0.0047',
    ]);
    const { data } = Papa.parse<Record<string, string>>(tableFormats.csv(table).trim(), { header: true });
    expect(data.map(({ model, basis }) => [model, basis])).toEqual([
      ["'=BKT", 'strict protocol'],
      [AWKWARD, 'strict protocol'],
    ]);
  });

  it.runIf(available(spawnSync('pdflatex', ['--version']).status === 0, 'pdflatex'))('compiles as LaTeX', async () => {
    const { study, records, results } = await gridStudy();
    const comparison = await compare(study, records, { among: 'arms', baseline: 1 }, scoredOf);
    const tables = [armsTable(results), configurationsTable(results), comparisonTable(comparison)].map(
      tableFormats.tex,
    );
    const cwd = temporaryFolder();
    const preamble = '\\documentclass{article}\\usepackage[paperwidth=60cm]{geometry}\\usepackage{booktabs}';
    writeFileSync(join(cwd, 'paper.tex'), [preamble, '\\begin{document}', ...tables, '\\end{document}'].join('\n'));
    const { status, stdout } = spawnSync('pdflatex', ['-halt-on-error', '-interaction=nonstopmode', 'paper.tex'], {
      cwd,
      encoding: 'utf8',
    });
    expect(status, stdout).toBe(0);
    const { text } = await extractText(new Uint8Array(readFileSync(join(cwd, 'paper.pdf'))), { mergePages: true });
    for (const printed of ['[50%] R&D', '\\input{x}', '0.7580', '(strict protocol)', 'Corrected interval'])
      expect(text).toContain(printed);
  });
});

describe('differences', () => {
  it('are paired by student against the baseline', async () => {
    const { study, records } = await gridStudy();
    const { rows, unit } = await compare(study, records, { among: 'configurations', baseline: 0 }, scoredOf);
    expect([rows.length, unit]).toEqual([4, 'student']);
    expect(rows[0].difference).toBeCloseTo(0.5, 1);
    expect(rows[0].correctedInterval[0]).toBeLessThan(rows[0].interval[0]);
    expect(rows[0].p).toBeLessThan(0.001);
  });

  it('are refused if two models were scored on different responses', async () => {
    const { study, records } = await gridStudy();
    const shifted = (run: StudyRun) => scoredOf({ ...run, fold: run.model === 'bkt' ? 3 : run.fold });
    await expect(compare(study, records, { among: 'arms', baseline: 0 }, shifted)).rejects.toThrow(
      /not scored on the same rows/,
    );
  });
});

describe('a figure', () => {
  const heights = (svg: string) =>
    DomUtils.getElementsByTagName('circle', parseDocument(svg, { xmlMode: true })).map(({ attribs }) =>
      Number(attribs.cy),
    );

  it('of one setting has a point and an error bar for each value, in order', async () => {
    const { study, results } = await gridStudy();
    const { svg } = figureOf(study, results, { settings: ['width'], scores: 'test' });
    expect(texts(svg, 'text', true)).toEqual(
      expect.arrayContaining(['8', '16', 'width', 'Test AUC', 'Class (strict protocol)']),
    );
    expect(texts(svg, 'path', true)).toHaveLength(2);
    expect(heights(svg)[1]).toBeLessThan(heights(svg)[0]);
    const [low, high] = heights(figureOf(study, results, { settings: ['width'], scores: 'validation' }).svg);
    expect(high).toBeGreaterThan(low);
  });

  it('of two settings is a heat map, with gaps where nothing ran', async () => {
    const cells = async (mode: string) => {
      const { study, results } = await gridStudy(mode);
      const { svg } = figureOf(study, results, { settings: ['width', 'dropout'], scores: 'test' });
      expect(texts(svg, 'b', true)).toEqual([]);
      return texts(svg, 'text', true).slice(1, 5);
    };
    expect(await cells('grid')).toEqual(['0.7580', '0.7660', '0.8080', '0.8160']);
    expect(await cells('one-at-a-time')).toEqual(['–', '0.7660', '0.8080', '0.8160']);
  });
});
