import { expect, test } from 'vitest';
import { describeTimes } from '../../src/renderer/mastery/as-of';

test('responses are said to be left out only if some come after the date', () => {
  const times = { clockTimes: false, first: 0, last: 200, longestHistory: 150, readsTimes: true };
  expect(describeTimes(times, 44)).toContain('Those after time 44 are left out.');
  expect(describeTimes(times, 210)).not.toContain('left out');
});
