import { expect, test } from 'vitest';
import { readSubmissions } from '../../src/answers/read-submissions';
import { readAttemptTimes } from '../../src/answers/times/attempt-times';
import { fileWith, workbook } from '../tracing/import/helpers';

const timesOf = (...texts: string[]): (number | null)[] =>
  readAttemptTimes(
    texts.map((time) => ({ time })),
    'quiz.csv',
  ).times;

test.each([
  'Tuesday, 14 April 2026, 1:05 PM',
  'Dienstag, 14. April 2026, 13:05',
  'martes, 14 de abril de 2026, 1:05 p. m.',
  'mar 14 aprile 2026, 13:05',
  'dimarts, 14 d’abril 2026, 13:05',
  '14 avr. 2026 à 13h05',
  'wtorek, 14 kwiecień 2026, 13:05',
  'вторник, 14 апреля 2026, 13:05',
  'Τρίτη, 14 Απριλίου 2026, 1:05 μμ',
  '2026. április 14., kedd, 13:05',
  'tiistaina 14. huhtikuuta 2026, 13.05',
  '14 Nisan 2026, Salı, 1:05 ÖS',
  'Thứ Ba, 14 tháng 4 2026, 1:05 CH',
  '2026年 04月 14日(火曜日) 13:05',
  '2026年04月14日 星期二 下午1:05',
  '2026년 4월 14일 오후 1:05',
  'الثلاثاء، ١٤ أبريل ٢٠٢٦، ١:٠٥ م',
  '14 באפריל 2026, 13:05',
  '14 เมษายน 2569 13:05',
  '2026/04/14 2:05:00 p. m. GMT+1',
  '2026/04/14 1:05:00 午後 GMT+0',
  '14.04.2026 13.05.00',
])('%s is read', (text) => expect(timesOf(text)).toEqual([Date.UTC(2026, 3, 14, 13, 5)]));

test('midnight and noon are told apart', () =>
  expect(timesOf('14 abril 2026, 12:05 a. m.', '14 abril 2026, 12:05 p. m.')).toEqual([
    ...[Date.UTC(2026, 3, 14, 0, 5), Date.UTC(2026, 3, 14, 12, 5)],
  ]));

test('the other months of a file tell Croatian from Polish', () => {
  expect(timesOf('3 listopada 2026', '3 grudnia 2026')[0]).toBe(Date.UTC(2026, 10, 3));
  expect(timesOf('3 listopada 2026', '3 rujna 2026')[0]).toBe(Date.UTC(2026, 9, 3));
});

test('a time that cannot be read is reported, and not kept', () =>
  expect(readAttemptTimes([{ time: '14 Blorp 2026, 13:05' }], 'quiz.csv')).toMatchObject({
    times: [null],
    notes: [expect.stringContaining('cannot be read')],
  }));

test.each([
  [false, '46083.375'],
  [true, '44621.375'],
])('a day number with no date format follows its workbook (1904: %s)', async (date1904, number) => {
  const rows = [
    ['Name', 'Timestamp', 'Why does ice melt?'],
    ['Kim Lee', { number }, 'It gets warm'],
  ];
  const { answers } = await readSubmissions([fileWith(workbook({ Quiz: rows }, { date1904 }), 'quiz.xlsx')]);
  expect(answers.map(({ submittedAt }) => submittedAt)).toEqual([Date.UTC(2026, 2, 2, 9)]);
});
