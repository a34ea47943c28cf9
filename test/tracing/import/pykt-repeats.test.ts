import { expect, test } from 'vitest';
import { importLog } from '../../../src/tracing/import/import-log';
import { changedLines, importText, lines } from './helpers';

test('a response that pyKT lists once for each skill is one response, so none gives the next away', async () => {
  const { log, report } = await importLog(['test/fixtures/reading/pykt-is-repeat.csv']);
  expect(report.counts.interactions).toBe(4500);
  expect(report.changes).toMatchObject([{ action: 'merged', count: 4500 }]);
  expect(log.skillSets.every((skills) => skills.length === 2)).toBe(true);
  // With the copies, three in four coin flips would equal the one before.
  const likeTheLast = log.correct.filter((correct, row) => correct === log.correct[row - 1]).length;
  expect(likeTheLast / log.correct.length).toBeCloseTo(0.5, 1);
});

test.each([
  [
    'cut between two rows',
    '0,7,"1,2,2","5,6,7","1,0,0","1,1,1","0,0,1"',
    '0,7,"2,2,-1","8,6,-1","0,0,-1","1,1,-1","1,0,-1"',
  ],
  [
    'in a sliding window',
    '0,7,"1,2,2","5,6,7","1,0,0","1,1,1","0,0,1"',
    '0,7,"2,2,2","6,7,8","0,0,0","-1,-1,1","0,1,1"',
    '0,7,"2,2,2","7,8,6","0,0,0","-1,-1,1","1,1,0"',
  ],
])('its skills may be %s, and a second attempt stays one of its own', async (_, ...sequences) => {
  const { rows, report } = await importText(
    lines('fold,uid,questions,concepts,responses,selectmasks,is_repeat', ...sequences),
  );
  expect(rows).toEqual(['7,5,1,,1', '7,6~~7~~8,2,,0', '7,6,2,,0']);
  expect(changedLines(report, 'merged')).toEqual([2, 3]);
});

test("a repeat is never joined to another student's response", async () => {
  const { rows } = await importText(lines('uid,questions,concepts,responses,is_repeat', 'a,1,5,1,0', 'b,1,6,1,1'));
  expect(rows).toEqual(['a,5,1,,1', 'b,6,1,,1']);
});
