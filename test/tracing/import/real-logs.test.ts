import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { importLog } from '../../../src/tracing/import/import-log';
import { dataPath, hasData } from '../../support/requirements';
import { csvOf, importText } from './helpers';

describe.runIf(hasData())('real logs', () => {
  test.each([
    ['statics', 330, 186_642, 1223],
    ['assist2009', 4150, 325_589, 110],
    ['assist2015', 19_840, 683_801, 100],
    ['assist2017', 1705, 941_502, 102],
  ])("Ghosh's %s", async (name, students, interactions, skills) => {
    const { log, report } = await importLog([dataPath('tracing/ghosh', name)]);
    expect(report).toMatchObject({ format: 'ghosh', changes: [], counts: { students, interactions, skills } });
    expect([...new Set(log.parts)]).toEqual(['fold1', 'fold2', 'fold3', 'fold4', 'fold5']);
  });

  test.each([
    ['statics', 225, 57, 98],
    ['assistments09', 2491, 623, 149],
  ])("Gervet's %s, whose combinations match skill_id one to one", async (name, train, held, combinations) => {
    const paths = ['train', 'test'].map((part) => dataPath('tracing/gervet', name, `${part}.tsv.gz`));
    const { log, report } = await importLog(paths);
    expect(report).toMatchObject({ format: 'gervet', changes: [], counts: { skillSets: combinations } });
    expect(report.notes.join()).toContain('replaced by its single skills');
    expect(log.parts).toEqual([...Array(train).fill('train'), ...Array(held).fill('test')]);
    expect(log.time.every(Number.isNaN)).toBe(true);

    const rows = paths.flatMap((path) => gunzipSync(readFileSync(path)).toString().trim().split('\n').slice(1));
    expect(log.correct).toHaveLength(rows.length);
    expect(new Set(rows.map((row, index) => `${row.split('\t')[4]} ${log.skillSet[index]}`)).size).toBe(combinations);
  });

  test.each([
    ['kdd2010-algebra_2005_2006_master.txt', 'datashop-steps', 300, 213],
    ['datashop-ds96-student-step.txt', 'datashop-steps', 300, 300],
    ['datashop-ds96-transactions.txt', 'datashop-transactions', 300, 229],
    ['ednet-kt1/u1.csv', 'ednet', 1082, 1082],
    ['assistments2015-skill-builders.csv', 'assistments-2015', 99, 98],
    ['assistments2009-reduced-columns.csv', 'table', 100, 100],
    ['pykt-assist2015-train_valid.csv', 'pykt', 10_162, 10_162],
  ])('%s accounts for every row and survives export', async (name, format, rowsRead, interactions) => {
    const { log, report } = await importLog([dataPath('raw-logs', name)]);
    expect(report).toMatchObject({ format, rowsRead, counts: { interactions } });
    const gone = report.changes.filter(({ action }) => action === 'dropped' || action === 'merged');
    expect(gone.reduce((sum, { count }) => sum + count, 0)).toBe(rowsRead - interactions);
    expect(csvOf(log)).toMatch(/^student,skill,item,time,correct(?!,tracemark_step)/);
    expect((await importText(csvOf(log))).log).toEqual({ ...log, parts: null, madeFor: undefined });
  });
});
