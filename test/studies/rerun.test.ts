import { expect, it } from 'vitest';
import { verdictOn } from '../../src/studies/rerun';
import { arm, prepared, recordsOf } from './support';

const label = (fold: number) => `bkt, Class, fold ${fold}, seed 1`;

/** The study has folds 1 to 3, and the first two have finished with 0.7. */
it.each([
  [{ [label(1)]: [0.7], [label(2)]: [0.7] }, 'matched', /records 2 runs, and each gave the same score here\.$/],
  [{ [label(1)]: [0.700001] }, 'matched', /to four decimals/],
  [{ [label(1)]: [0.7], [label(4)]: [0.1] }, 'matched', /This study has 1 of them/],
  [{ [label(1)]: [0.7], [label(3)]: [0.7] }, 'unchecked', /1 has yet to finish/],
  [{ [label(4)]: [0.7] }, 'unchecked', /none of them/],
  [{ [label(1)]: [0.7001], [label(2)]: [0.33], [label(3)]: [0.7] }, 'differed', /2 of the 2 .* by up to 0.3700/],
  [{ [label(1)]: [null] }, 'differed', /1 of the 1 /],
  [{ [label(1)]: [] }, 'differed', /1 of the 1 /],
])('a rerun of %j has %s', async (results, outcome, summary) => {
  const study = await prepared({ arms: [arm('bkt')], folds: [1, 2, 3] });
  const records = recordsOf(study, ({ fold }) => (fold === 3 ? undefined : [0.6, 0.7]));
  expect(verdictOn({ results, versions: {}, revisions: {} }, study, records)).toMatchObject({
    outcome,
    summary: expect.stringMatching(summary),
  });
});
