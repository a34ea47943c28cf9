// Measures the shared paths on what BiDKT+'s other features leave unexplained, and adds their features to those.
import { Random } from '../../../../common/random';
import type { Tokens } from '../../../vocabulary';
import { followedBy } from '../followed-by';
import type { EarlierStatistics, Features } from '../network';
import { firstRows, Regression } from '../regression';
import { PATH_FEATURES, PathDescriber } from './path-describer';
import { COLUMN, COLUMNS, type ExpectedHistory, measurePaths, PathTable, sumPathRows } from './path-table';

/** Paths are measured on no more than these, which bounds the memory that they take. */
const MOST_ROWS = 1_000_000;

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
      const regression = new Regression(tokens, students, fitted.ofEpoch(new Random('paths')), features.count);
      const expected = firstRows(students, MOST_ROWS).map((span, owner) => ({
        ...span,
        chances: regression.chancesOf(span, owner),
      }));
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
