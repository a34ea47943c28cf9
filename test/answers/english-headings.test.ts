import { expect, test } from 'vitest';
import { englishHeaderOf } from '../../src/answers/english-headings';

const englishOf = (header: string, ...rows: string[]): string =>
  englishHeaderOf(
    header.split('|'),
    rows.map((row, at) => ({ line: at + 2, cells: row.split('|') })),
  ).join('|');

const START = '2026-03-10 09:00:00';
const END = '2026-03-10 09:05:00';

test.each([
  ['pupil|set|teacher|from|to|took|Q1|Q2', `Ada Lee|9A|Roy|${START}|${END}|5 min|a|b`],
  ['row|from|to|mail|Why?', `1|${START}|${END}|ada@x.edu|Heat`],
  ['row|from|to|mail|item|correct', `1|${START}|${END}|a@x.edu|Ice|1`, `2|${START}|${END}|a@x.edu|Oil|0`],
  ['user|item|correct|max|skill|when', `stu1|4|1|1|heat|${START}`, `stu2|4|0|1|heat|${END}`],
  ['class|user|when|took|try|item|skill|kind|hints|correct', `9A|7|${START}|00:00:31|1|44|heat|mc|0|1`],
  ['when|who|Why?', `${START}|Ada|Heat`],
])('a table that only resembles an export keeps its headings: %s', (header, ...rows) =>
  expect(englishOf(header, ...rows)).toBe(header),
);

test('a worksheet for work on paper has its grade and feedback found', () =>
  expect(englishOf('Aa|Bb|Cc|Dd|Ee|Ff|Gg|Hh', 'Osk1|Ada Lee|none||10,00|Yup|-|')).toBe(
    'Identifier|Full name|Status|Grade|Maximum grade|Grade can be changed|Last modified (grade)|Feedback comments',
  ));
