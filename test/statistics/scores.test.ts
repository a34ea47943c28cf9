import fc from 'fast-check';
import { expect, it } from 'vitest';
import { calibrationBins } from '../../src/statistics/calibration';
import { areaUnderRoc, rocCurve, score } from '../../src/statistics/scores';
import { standardDeviation } from '../../src/statistics/summary';

const outcomes = Uint8Array.of(0, 0, 1, 1);
const chances = Float32Array.of(0.125, 0.5, 0.25, 0.75);

it('scores a worked example', () => {
  const logLoss = expect.closeTo(-Math.log(0.875 * 0.5 * 0.25 * 0.75) / 4);
  expect(score(outcomes, chances)).toEqual({ auc: 0.75, accuracy: 0.5, logLoss, predictions: 4 });
  const corners = rocCurve(outcomes, chances).map((point) => [point.falsePositiveRate, point.truePositiveRate]);
  expect(corners).toEqual([
    [0, 0],
    [0, 0.5],
    [0.5, 0.5],
    [0.5, 1],
    [1, 1],
  ]);
});

it('gives as AUC the share of pairs in the right order, with ties as halves', () => {
  const cases = fc.array(fc.tuple(fc.integer({ min: 0, max: 1 }), fc.integer({ min: 0, max: 8 })));
  fc.assert(
    fc.property(cases, (rows) => {
      const [wrong, right] = [0, 1].map((outcome) => rows.filter((row) => row[0] === outcome).map((row) => row[1]));
      const pairs = right.flatMap((high) => wrong.map((low) => (Math.sign(high - low) + 1) / 2));
      const auc = areaUnderRoc(
        Uint8Array.from(rows, (row) => row[0]),
        Float32Array.from(rows, (row) => row[1] / 8),
      );
      expect(auc).toEqual(pairs.length === 0 ? null : expect.closeTo(pairs.reduce((a, b) => a + b) / pairs.length, 9));
    }),
    { seed: 1 },
  );
});

it('leaves AUC and ROC undefined for one outcome, and keeps the loss finite', () => {
  const allWrong = [Uint8Array.of(0, 0), Float32Array.of(0, 1)] as const;
  expect(score(...allWrong)).toMatchObject({ auc: null, logLoss: expect.closeTo(-Math.log(1e-7) / 2) });
  expect(rocCurve(...allWrong)).toEqual([]);
});

it('bins chances for calibration, a certain one in the last bin', () => {
  expect(calibrationBins(Uint8Array.of(0, 1, 1), Float32Array.of(0.125, 0.25, 1), 3)).toEqual([
    { predicted: 0.1875, observed: 0.5, count: 2 },
    { predicted: 1, observed: 1, count: 1 },
  ]);
});

it("gives a sample's standard deviation", () => {
  expect(standardDeviation([1, 3, 5])).toBe(2);
  expect(standardDeviation([1])).toBeNull();
});
