// Measures the shared paths on what BiDKT+'s other features leave unexplained, and adds their features to those.
import { Random } from '../../../../common/random';
import { sigmoid } from '../../../../statistics/sigmoid';
import type { Tokens } from '../../../vocabulary';
import { lengthOf, queryOfRow, type Span } from '../../model';
import { followedBy } from '../followed-by';
import type { EarlierStatistics, Features } from '../network';
import type { Describer } from '../step-batch';
import { PATH_FEATURES, PathDescriber } from './path-describer';
import { COLUMN, COLUMNS, type ExpectedHistory, measurePaths, PathTable, sumPathRows } from './path-table';

/** Paths are measured on the first students only, and settle the regression on the first of those. */
const ROWS = { measured: 1_000_000, settling: 30_000 };
const STEP_SIZE = 0.08;

function firstStudents(students: Span[], rows: number): Span[] {
  let left = rows;
  return students.filter((student) => (left -= lengthOf(student)) + lengthOf(student) > 0);
}

/** A logistic regression on the features, which AdaGrad fits as it goes. */
function expectedOf(tokens: Tokens, students: Span[], describer: Describer, count: number): ExpectedHistory[] {
  const inputs = new Float32Array(count + 1);
  const weights = new Float64Array(count + 1);
  const squares = new Float64Array(count + 1).fill(1);
  function follow({ start, end }: Span, owner: number): ExpectedHistory {
    describer.begin({ start, end, historyStart: start, owner });
    const chances = new Float32Array(end - start).map((_, step) => {
      const row = start + step;
      const { skill, item, time = NaN } = queryOfRow(tokens, { start, end: row });
      inputs.fill(0)[count] = 1;
      describer.describe({ skill, item, time }, inputs, 0);
      describer.observe(tokens, row);
      let logit = 0;
      for (let at = 0; at <= count; at++) logit += weights[at] * inputs[at];
      const chance = sigmoid(logit);
      for (let at = 0; at <= count; at++) {
        const gradient = (chance - tokens.correct[row]) * inputs[at];
        weights[at] -= (STEP_SIZE * gradient) / Math.sqrt((squares[at] += gradient * gradient));
      }
      return chance;
    });
    return { start, end, chances };
  }
  firstStudents(students, ROWS.settling).forEach(follow);
  return firstStudents(students, ROWS.measured).map(follow);
}

/** A saved model's table, without the responses that are being measured again. */
function otherStudentsRows(tokens: Tokens, expected: ExpectedHistory[], earlier: EarlierStatistics): Float32Array {
  const ends = new Map(earlier.repeated.map(({ start, end }) => [start, end]));
  const repeated = expected.map((history) => ({ ...history, end: ends.get(history.start) ?? history.start }));
  const negated = measurePaths(tokens, repeated).map((rows) =>
    rows.map((value, at) => (at % COLUMNS < COLUMN.students ? value : -value)),
  );
  return sumPathRows([earlier.statistics.paths.data, ...negated]);
}

export function withPaths(features: Features): Features {
  return {
    ...features,
    count: features.count + PATH_FEATURES,
    fit(tokens, students, earlier) {
      const fitted = features.fit(tokens, students, earlier);
      const expected = expectedOf(tokens, students, fitted.ofEpoch(new Random('paths')), features.count);
      const ownRows = measurePaths(tokens, expected);
      const rows = sumPathRows(earlier ? [otherStudentsRows(tokens, expected, earlier), ...ownRows] : ownRows);
      return {
        statistics: { ...fitted.statistics, paths: { shape: [rows.length / COLUMNS, COLUMNS], data: rows } },
        ofEpoch(random) {
          const paths = new PathDescriber(PathTable.of(rows), { ownRows, salt: random.below(2 ** 31) });
          return followedBy(fitted.ofEpoch(random), features.count, paths);
        },
      };
    },
    describer: (statistics) =>
      followedBy(
        features.describer(statistics),
        features.count,
        new PathDescriber(PathTable.of(statistics.paths.data)),
      ),
  };
}
