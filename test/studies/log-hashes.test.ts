import { expect, test } from 'vitest';
import { dataFinder, NOWHERE } from '../../src/features/studies/study-inputs';
import { hashOfData } from '../../src/studies/data-hash';
import type { ImportOptions } from '../../src/tracing/import/types';
import { fileWith, importText, lines } from '../tracing/import/helpers';

const hashOf = async (table: string, options?: ImportOptions) =>
  hashOfData('log', (await importText(table, options)).log);

const WITH_DETAILS = lines('student,skill,correct,hints,duration,school', 'A,s,1,0,30,North', 'A,t,0,2,45,North');
const IN_DAYS = lines('student,skill,item,time,correct', 'A,s,q,0,1', 'A,s,q,0,1', 'A,s,r,0,0', 'A,s,q,7,0');
const UNSORTED = lines('student,skill,day,correct', 'A,s,9,1', 'A,t,2,0');

test('each detail, the groups and a unit that changes the times change the hash', async () => {
  const edits = [
    ['', ''],
    [',2,', ',1,'],
    ['45', '46'],
    [/North/g, 'South'],
    ['hints', 'attempts'],
  ] as const;
  const hashes = await Promise.all(edits.map(([from, to]) => hashOf(WITH_DETAILS.replace(from, to))));
  expect(new Set(hashes).size).toBe(edits.length);
  expect(await hashOf(IN_DAYS, { timeUnit: 'weeks' })).not.toBe(await hashOf(IN_DAYS));
  expect(await hashOf(IN_DAYS, { timeUnit: 'days' })).toBe(await hashOf(IN_DAYS));
});

test.each([
  ['details and a group', WITH_DETAILS, '123b6dfc95f65705723c263927527e99b3b1464991de4c0c1b794584cd2f4929'],
  ['repeats within a day', IN_DAYS, 'c5d063a698b103a02a4add11e1f3e5ff240d3c44e5660f27e96dafc41e95ffa1'],
  ['a column of days', UNSORTED, '123b6dfc95f65705723c263927527e99b3b1464991de4c0c1b794584cd2f4929'],
])('the hash that version 0.1.0 gave a file with %s still finds it', async (_, table, hash) => {
  expect(await hashOf(table)).not.toBe(hash);
  const { data } = await dataFinder({ ...NOWHERE, files: [fileWith(table)] })('log', { hash }, 'Log');
  expect(hashOfData('log', data)).toBe(hash);
});

test("a study's import takes the new columns and units", async () => {
  const recipe = { columns: { duration: 'hints', hints: null, group: 'skill' }, durationUnit: 'minutes' } as const;
  const { data } = await dataFinder(NOWHERE)('log', { paths: [fileWith(WITH_DETAILS)], import: recipe }, 'Log');
  expect([data.details, data.groups]).toEqual([{ duration: Float32Array.of(0, 120) }, ['s']]);
});
