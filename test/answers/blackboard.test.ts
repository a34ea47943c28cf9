import { expect, test } from 'vitest';
import { briefOf, pointsOf, readExport, readingCase, readRows } from './lms-files';

test('what a student struck out is not part of the answer', async () =>
  expect((await readExport(readingCase('struck-out.csv'))).answers.map(({ text }) => text)).toEqual([
    ...['H2O, 10^(-3)m, x^(2)y', 'It is less dense'],
  ]));

test('a download by user is read in an unknown language, with its pools and points', async () => {
  const found = await readRows(
    'Aa|Bb|Cc|Dd|Ee 1|Ff 1|Gg 1|Hh 1|Ii 1|Jj 1|Ee 2|Ff 2|Gg 2|Hh 2|Ii 2|Jj 2',
    'alee|Lee|Ada|Ada Lee|Ee 1|Why?|Heat|2|0|1,5|Ee 2|How?|<Sin respuesta>|1|0|',
    'broy|Roy|Ben|Ben Roy|Ee 1|Why?|<p><img src="a.png"></p>|2|||Ee 2|Which tag?|<Table>|1|1|',
  );
  expect(found.brief).toEqual([
    ...['Ada Lee|Why?|Heat', 'Ada Lee|How?|blank', 'Ada Lee|Which tag?|not-asked'],
    ...['Ben Roy|Why?|attachment', 'Ben Roy|How?|not-asked', 'Ben Roy|Which tag?|<Table>'],
  ]);
  expect(pointsOf(found)).toEqual([1.5, 0, undefined, undefined, undefined, 1]);
});

test('a download by question has no times, so a later blank does not replace an answer', async () =>
  expect(
    await briefOf(
      'Aa|Bb|Cc|Ee|Ff|Gg|Hh|Ii|Jj',
      ...['alee|Lee|Ada|Ee 1|Why?|First|2||', 'alee|Lee|Ada|Ee 2|How?|First|2||'],
      ...['alee|Lee|Ada|Ee 1|Why?|Second|2||', 'alee|Lee|Ada|Ee 2|How?|<Unanswered>|2||'],
    ),
  ).toEqual(['Ada Lee|Why?|Second', 'Ada Lee|How?|First']));
