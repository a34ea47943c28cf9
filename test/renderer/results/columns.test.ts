import { expect, test } from 'vitest';
import { type Column, sortedRows, tablesWithin } from '../../../src/renderer/results/grid/columns';
import { shareText } from '../../../src/renderer/results/wording';

const ROWS = Object.entries({ Zoë: 9, Émile: 'Absent', Bo: 10, Ann: 'Excused', Cy: -1, Di: 9, Flo: 'Absent' }).map(
  ([name, total], index) => ({ studentId: index, index, name, number: '', login: '', email: '', total }),
);

const plain = { title: '', width: 1, open: () => {} };
const COLUMNS: Column<(typeof ROWS)[number]>[] = [
  { ...plain, key: 'name', cell: ({ name }) => ({ value: name, text: name }) },
  {
    ...plain,
    key: 'total',
    cell: ({ total }) =>
      typeof total === 'number' ? { value: total, text: '' } : { value: null, text: '', note: total },
  },
];

const orderBy = (key: string, direction: 'ascending' | 'descending') =>
  sortedRows(ROWS, COLUMNS, { key, direction })
    .map(({ name }) => name)
    .join(' ');

test('numbers sort as numbers, ties by name, and those without one come last either way', () => {
  expect(orderBy('total', 'ascending')).toBe('Cy Di Zoë Bo Émile Flo Ann');
  expect(orderBy('total', 'descending')).toBe('Bo Di Zoë Cy Émile Flo Ann');
});

test('a column that has gone leaves the rows in the order of their names', () => {
  expect(orderBy('deleted question', 'ascending')).toBe('Ann Bo Cy Di Émile Flo Zoë');
});

test('a wide grid is printed in parts, each with the names, and loses no column', () => {
  const columns = [4, 3, 3, 2, 20, 1].map((width) => ({ width }));
  const widths = tablesWithin(columns, 10).map((table) => table.map(({ width }) => width).join(' '));
  expect(widths).toEqual(['4 3 3', '4 2', '4 20', '4 1']);
});

test('a percentage that ends in a half is rounded up', () => {
  expect([23 / 80, 1 / 3, null].map(shareText)).toEqual(['28.8%', '33.3%', '–']);
});
