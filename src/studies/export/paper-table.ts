import { formatScore } from '../../common/format-score';
import { countOf } from '../../common/wording';
import type { Comparison } from '../compare';
import { type Cell, type Column, isWhole, type Score, type StudyResults } from '../results';

export interface PaperCell {
  text: string;
  bold?: boolean;
  /** Follows the text, and is never bold. */
  aside?: string;
}

/** A table as a paper prints it, and the same figures unrounded, a row to a result. */
export interface PaperTable {
  caption: string;
  header: PaperCell[];
  rows: PaperCell[][];
  /** The first columns hold words, and the rest numbers. */
  wordColumns: number;
  data: (string | number | null)[][];
}

const signed = (value: number): string => (value < 0 ? '−' : '+') + formatScore(Math.abs(value));
const plain = (text: string): PaperCell => ({ text });
const heading = ({ name, basis }: Column, part?: string): PaperCell => ({
  text: part ? `${name}, ${part}` : name,
  aside: `(${basis})`,
});

function scoreCell(score: Score | null, cell: Cell, bold: boolean, published: number | null = null): PaperCell {
  const asides = [
    score?.spread != null && `± ${formatScore(score.spread)}`,
    published !== null && `(${published})`,
    cell.finished > 0 && !isWhole(cell) && `[${cell.finished} of ${cell.runs} runs]`,
  ];
  const text = score ? formatScore(score.mean) : cell.finished > 0 ? 'undefined' : '–';
  return { text, bold, aside: asides.filter(Boolean).join(' ') };
}

/** What stands for a data set's test scores: one cell, and where it scored copies, a second without them. */
const withCopies = <Part>({ copyShare }: Column, test: Part, withoutCopies: Part): Part[] =>
  copyShare > 0 ? [test, withoutCopies] : [test];

function captionOnCopies({ columns }: StudyResults): string {
  const shares = columns.flatMap(({ name, copyShare }) =>
    copyShare > 0 ? [`${(100 * copyShare).toPrecision(2)}% in ${name}`] : [],
  );
  return shares.length > 0
    ? ` Some scored rows are copies of the response before, for another skill, so the model had seen the answer: ${shares.join(', ')}. Without copies, the same predictions are scored on the first row of each response alone.`
    : '';
}

function dataOf({ columns }: StudyResults, rows: StudyResults['arms']): PaperTable['data'] {
  const hasCopies = columns.some(({ copyShare }) => copyShare > 0);
  return [
    [
      'model',
      'data_set',
      'basis',
      'test_mean',
      'test_sd',
      'validation_mean',
      'validation_sd',
      'runs_finished',
      'runs',
      'published',
      'chosen',
      ...(hasCopies ? ['share_of_copies', 'test_without_copies_mean', 'test_without_copies_sd'] : []),
    ],
    ...rows.flatMap(({ label, cells }) =>
      cells.map(({ test, withoutCopies, validation, finished, runs, published, chosen }, set) => [
        ...[label, columns[set].name, columns[set].basis],
        ...[test, validation].flatMap((score) => [score?.mean ?? null, score?.spread ?? null]),
        ...[finished, runs, published, chosen],
        ...(hasCopies ? [columns[set].copyShare, withoutCopies?.mean ?? null, withoutCopies?.spread ?? null] : []),
      ]),
    ),
  ];
}

export function armsTable(results: StudyResults): PaperTable {
  const { measure, columns, arms } = results;
  const cells = arms.flatMap((row) => row.cells);
  const choices = arms.flatMap(({ label, cells }) =>
    cells.flatMap(({ chosen }, set) => (chosen ? [`${label} on ${columns[set].name}: ${chosen}`] : [])),
  );
  const caption = [
    `Test ${measure === 'AUC' ? measure : 'macro-F1'}`,
    cells.some(({ test }) => test?.spread != null)
      ? ', as the mean ± the standard deviation over folds and seeds.'
      : '.',
    cells.some(({ best }) => best) ? ' The best of each column is in bold.' : '',
    cells.some(({ published }) => published !== null) ? ' The figures of the BiDKT paper are in parentheses.' : '',
    choices.length > 0 ? ` Chosen on validation: ${choices.join('; ')}.` : '',
    captionOnCopies(results),
  ];
  return {
    caption: caption.join(''),
    header: [
      plain('Model'),
      ...columns.flatMap((column) => withCopies(column, heading(column), heading(column, 'without copies'))),
    ],
    rows: arms.map(({ label, cells }) => [
      plain(label),
      ...cells.flatMap((cell, set) =>
        withCopies(
          columns[set],
          scoreCell(cell.test, cell, cell.best, cell.published),
          scoreCell(cell.withoutCopies, cell, cell.bestWithoutCopies),
        ),
      ),
    ]),
    wordColumns: 1,
    data: dataOf(results, arms),
  };
}

export function configurationsTable(results: StudyResults): PaperTable {
  const { measure, columns, configurations } = results;
  return {
    caption: `${measure} of every combination of settings. The validation score that chose each model's settings is in bold.${captionOnCopies(results)}`,
    header: [
      plain('Model'),
      ...columns.flatMap((column) => [
        heading(column, 'validation'),
        ...withCopies(column, heading(column, 'test'), heading(column, 'test without copies')),
      ]),
    ],
    rows: configurations.map(({ label, cells }) => [
      plain(label),
      ...cells.flatMap((cell, set) => [
        scoreCell(cell.validation, cell, cell.best),
        ...withCopies(columns[set], scoreCell(cell.test, cell, false), scoreCell(cell.withoutCopies, cell, false)),
      ]),
    ]),
    wordColumns: 1,
    data: dataOf(results, configurations),
  };
}

export function comparisonTable({ baseline, measure, unit, resamples, rows }: Comparison): PaperTable {
  const range = ([low, high]: [number, number]): PaperCell => plain(`${signed(low)} to ${signed(high)}`);
  const hasCopies = rows.some(({ withoutCopies }) => withoutCopies !== null);
  return {
    caption:
      `${measure} minus that of ${baseline}, from ${countOf(resamples, 'paired resample')} by ${unit}. ` +
      `The corrected intervals (Bonferroni) and p (Holm) allow for ${countOf(rows.length, 'comparison')}. ` +
      'A difference is in bold if its corrected interval leaves out zero.' +
      (hasCopies
        ? ' The intervals and p count the copies of a response among the scored rows. The last column leaves them out.'
        : ''),
    header: [
      'Model',
      'Data set',
      'Difference',
      '95% interval',
      'Corrected interval',
      'p',
      ...(hasCopies ? ['Difference without copies'] : []),
    ].map(plain),
    rows: rows.map(({ label, set, basis, difference, interval, correctedInterval, p, withoutCopies }) => [
      plain(label),
      { text: set, aside: `(${basis})` },
      { text: signed(difference), bold: correctedInterval[0] > 0 || correctedInterval[1] < 0 },
      range(interval),
      range(correctedInterval),
      plain(p < 0.001 ? '< 0.001' : p.toFixed(3)),
      ...(hasCopies ? [plain(withoutCopies === null ? '–' : signed(withoutCopies))] : []),
    ]),
    wordColumns: 2,
    data: [
      [
        'model',
        'baseline',
        'data_set',
        'basis',
        'difference',
        'low',
        'high',
        'corrected_low',
        'corrected_high',
        'holm_p',
        ...(hasCopies ? ['difference_without_copies'] : []),
      ],
      ...rows.map((row) => [
        row.label,
        baseline,
        row.set,
        row.basis,
        row.difference,
        ...row.interval,
        ...row.correctedInterval,
        row.p,
        ...(hasCopies ? [row.withoutCopies] : []),
      ]),
    ],
  };
}
