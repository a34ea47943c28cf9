import { countOf } from '../../common/words';
import type { Comparison } from '../compare';
import { type Cell, isWhole, type Score, type StudyResults } from '../results';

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

const fixed = (value: number): string => value.toFixed(4);
const signed = (value: number): string => (value < 0 ? '−' : '+') + fixed(Math.abs(value));
const plain = (text: string): PaperCell => ({ text });

function scoreCell(score: Score | null, cell: Cell, bold: boolean, published: number | null = null): PaperCell {
  const asides = [
    score?.spread != null && `± ${fixed(score.spread)}`,
    published !== null && `(${published})`,
    cell.finished > 0 && !isWhole(cell) && `[${cell.finished} of ${cell.runs} runs]`,
  ];
  const text = score ? fixed(score.mean) : cell.finished > 0 ? 'undefined' : '–';
  return { text, bold, aside: asides.filter(Boolean).join(' ') };
}

function dataOf({ columns }: StudyResults, rows: StudyResults['arms']): PaperTable['data'] {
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
    ],
    ...rows.flatMap(({ label, cells }) =>
      cells.map(({ test, validation, finished, runs, published, chosen }, set) => [
        ...[label, columns[set].name, columns[set].basis],
        ...[test, validation].flatMap((score) => [score?.mean ?? null, score?.spread ?? null]),
        ...[finished, runs, published, chosen],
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
  ];
  return {
    caption: caption.join(''),
    header: [plain('Model'), ...columns.map(({ name, basis }) => ({ text: name, aside: `(${basis})` }))],
    rows: arms.map(({ label, cells }) => [
      plain(label),
      ...cells.map((cell) => scoreCell(cell.test, cell, cell.best, cell.published)),
    ]),
    wordColumns: 1,
    data: dataOf(results, arms),
  };
}

export function configurationsTable(results: StudyResults): PaperTable {
  const { measure, columns, configurations } = results;
  return {
    caption: `${measure} of every combination of settings. The validation score that chose each model's settings is in bold.`,
    header: [
      plain('Model'),
      ...columns.flatMap(({ name, basis }) =>
        ['validation', 'test'].map((part) => ({ text: `${name}, ${part}`, aside: `(${basis})` })),
      ),
    ],
    rows: configurations.map(({ label, cells }) => [
      plain(label),
      ...cells.flatMap((cell) => [scoreCell(cell.validation, cell, cell.best), scoreCell(cell.test, cell, false)]),
    ]),
    wordColumns: 1,
    data: dataOf(results, configurations),
  };
}

export function comparisonTable({ baseline, measure, unit, resamples, rows }: Comparison): PaperTable {
  const range = ([low, high]: [number, number]): PaperCell => plain(`${signed(low)} to ${signed(high)}`);
  return {
    caption:
      `${measure} minus that of ${baseline}, from ${countOf(resamples, 'paired resample')} by ${unit}. ` +
      `The corrected intervals (Bonferroni) and p (Holm) allow for ${countOf(rows.length, 'comparison')}. ` +
      'A difference is in bold if its corrected interval leaves out zero.',
    header: ['Model', 'Data set', 'Difference', '95% interval', 'Corrected interval', 'p'].map(plain),
    rows: rows.map(({ label, set, basis, difference, interval, correctedInterval, p }) => [
      plain(label),
      { text: set, aside: `(${basis})` },
      { text: signed(difference), bold: correctedInterval[0] > 0 || correctedInterval[1] < 0 },
      range(interval),
      range(correctedInterval),
      plain(p < 0.001 ? '< 0.001' : p.toFixed(3)),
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
      ]),
    ],
  };
}
