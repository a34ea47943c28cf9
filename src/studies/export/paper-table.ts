import { formatScore } from '../../common/format-score';
import { countOf } from '../../common/wording';
import type { Comparison } from '../compare';
import {
  isFinished,
  type MeanScore,
  measureNamesOf,
  type ResultCell,
  type ResultColumn,
  type StudyResults,
} from '../results';

export interface PaperCell {
  text: string;
  bold?: boolean;
  /** Follows the text, and is never bold. */
  aside?: string;
}

/** A table as a paper prints it. */
export interface PaperTable {
  caption: string;
  header: PaperCell[];
  rows: PaperCell[][];
  /** The first columns hold words, and the rest numbers. */
  wordColumns: number;
  /** For CSV: the same figures unrounded, a row to a result. */
  data: (string | number | null)[][];
}

const signed = (value: number): string => (value < 0 ? '−' : '+') + formatScore(Math.abs(value));
const plain = (text: string): PaperCell => ({ text });
const heading = ({ name, basis }: ResultColumn, part?: string): PaperCell => ({
  text: part ? `${name}, ${part}` : name,
  aside: `(${basis})`,
});

export function scoreCell(
  score: MeanScore | null,
  cell: ResultCell,
  bold: boolean,
  published: number | null = null,
): PaperCell {
  const asides = [
    score?.standardDeviation != null && `± ${formatScore(score.standardDeviation)}`,
    published !== null && `(${published})`,
    cell.finished > 0 && !isFinished(cell) && `[${cell.finished} of ${cell.runs} runs]`,
  ];
  const text = score ? formatScore(score.mean) : cell.finished > 0 ? 'undefined' : '–';
  return { text, bold, aside: asides.filter(Boolean).join(' ') };
}

/** A data set's test scores take one column, and a second without copies if it scored any. */
const testColumns = <Part>({ copyFraction }: ResultColumn, test: Part, withoutCopies: Part): Part[] =>
  copyFraction > 0 ? [test, withoutCopies] : [test];

function captionOnCopies({ columns }: StudyResults): string {
  const percentages = columns.flatMap(({ name, copyFraction }) =>
    copyFraction > 0 ? [`${(100 * copyFraction).toPrecision(2)}% in ${name}`] : [],
  );
  return percentages.length > 0
    ? ` Some scored rows are copies of the response before, for another skill, so the model had seen the answer: ${percentages.join(', ')}. Without copies, the same predictions are scored on the first row of each response alone.`
    : '';
}

export function captionOnCaveats({ columns, caveats }: StudyResults): string {
  const direction = columns.some(({ measure }) => measure === 'rmse') ? ['A lower RMSE is better.'] : [];
  return [...direction, ...caveats].map((sentence) => ` ${sentence}`).join('');
}

const meanAndSd = (name: string, score: MeanScore | null): Record<string, number | null> => ({
  [`${name}_mean`]: score?.mean ?? null,
  [`${name}_sd`]: score?.standardDeviation ?? null,
});

function csvRowsOf({ columns }: StudyResults, rows: StudyResults['arms']): PaperTable['data'] {
  const hasCopies = columns.some(({ copyFraction }) => copyFraction > 0);
  const records = rows.flatMap(({ label, cells }) =>
    cells.map(({ test, withoutCopies, validation, further, finished, runs, published, chosen }, set) => ({
      model: label,
      data_set: columns[set].name,
      basis: columns[set].basis,
      ...meanAndSd('test', test),
      ...meanAndSd('validation', validation),
      runs_finished: finished,
      runs,
      published,
      chosen,
      ...(hasCopies && {
        share_of_copies: columns[set].copyFraction,
        ...meanAndSd('test_without_copies', withoutCopies),
      }),
      ...(further && {
        ...meanAndSd('rmse', further.rmse),
        ...meanAndSd('auc_within_skill', further.aucWithinSkill),
        ...meanAndSd('auc_within_student', further.aucWithinStudent),
      }),
    })),
  );
  return [Object.keys(records[0]), ...records.map((record) => Object.values(record))];
}

function publishedNote({ columns, arms }: StudyResults): string {
  const sources = columns
    .filter((_, set) => arms.some(({ cells }) => cells[set].published !== null))
    .map(({ basis }) => (/pykt/i.test(basis) ? 'pyKT' : 'the BiDKT paper'));
  return sources.length > 0 ? ` The figures of ${[...new Set(sources)].join(' and ')} are in parentheses.` : '';
}

export function armsTable(results: StudyResults): PaperTable {
  const { columns, arms } = results;
  const cells = arms.flatMap((row) => row.cells);
  const choicesWhere = (isValidated: boolean): string =>
    arms
      .flatMap(({ label, cells }) =>
        cells.flatMap(({ chosen, validation }, set) =>
          chosen && Boolean(validation) === isValidated ? [`${label} on ${columns[set].name}: ${chosen}`] : [],
        ),
      )
      .join('; ');
  const caption = [
    `Test ${measureNamesOf(columns)}`,
    cells.some(({ test }) => test?.standardDeviation != null)
      ? ', as the mean ± the standard deviation over folds and seeds.'
      : '.',
    cells.some(({ best }) => best) ? ' The best of each column is in bold.' : '',
    publishedNote(results),
    choicesWhere(true) && ` Chosen on validation: ${choicesWhere(true)}.`,
    choicesWhere(false) && ` With nothing to validate on, these have their first settings: ${choicesWhere(false)}.`,
    captionOnCopies(results),
    captionOnCaveats(results),
    results.hasOutside
      ? ' An outside row was predicted by another program and scored on the same test set. Tracemark cannot vouch for how it was trained.'
      : '',
  ];
  return {
    caption: caption.join(''),
    header: [
      plain('Model'),
      ...columns.flatMap((column) => testColumns(column, heading(column), heading(column, 'without copies'))),
    ],
    rows: arms.map(({ label, cells }) => [
      plain(label),
      ...cells.flatMap((cell, set) =>
        testColumns(
          columns[set],
          scoreCell(cell.test, cell, cell.best, cell.published),
          scoreCell(cell.withoutCopies, cell, cell.bestWithoutCopies),
        ),
      ),
    ]),
    wordColumns: 1,
    data: csvRowsOf(results, arms),
  };
}

export function configurationsTable(results: StudyResults): PaperTable {
  const { measure, columns, configurations } = results;
  // A domain that is only tested on has nothing to validate on.
  const isValidated = columns.map((_, set) =>
    configurations.some(({ cells }) => cells[set].validation !== null || cells[set].finished === 0),
  );
  const onBold = isValidated.includes(true) ? " The validation score that chose each model's settings is in bold." : '';
  return {
    caption: `${measure} of every combination of settings.${onBold}${captionOnCopies(results)}${captionOnCaveats(results)}`,
    header: [
      plain('Model'),
      ...columns.flatMap((column, set) => [
        ...(isValidated[set] ? [heading(column, 'validation')] : []),
        ...testColumns(column, heading(column, 'test'), heading(column, 'test without copies')),
      ]),
    ],
    rows: configurations.map(({ label, cells }) => [
      plain(label),
      ...cells.flatMap((cell, set) => [
        ...(isValidated[set] ? [scoreCell(cell.validation, cell, cell.best)] : []),
        ...testColumns(columns[set], scoreCell(cell.test, cell, false), scoreCell(cell.withoutCopies, cell, false)),
      ]),
    ]),
    wordColumns: 1,
    data: csvRowsOf(results, configurations),
  };
}

export function comparisonTable({ baseline, measure, unit, resamples, rows }: Comparison): PaperTable {
  const range = ([low, high]: [number, number]): PaperCell => plain(`${signed(low)} to ${signed(high)}`);
  const headings = ['Model', 'Data set', 'Difference', '95% interval', 'Corrected interval', 'p'];
  const hasCopies = rows.some(({ withoutCopies }) => withoutCopies !== null);
  return {
    caption:
      `${measure} minus that of ${baseline}, from ${countOf(resamples, 'paired resample')} by ${unit}. ` +
      `The corrected intervals (Bonferroni) and p (Holm) allow for ${countOf(rows.length, 'comparison')}. ` +
      'A difference is in bold if its corrected interval leaves out zero.' +
      (rows.some(({ lowerIsBetter }) => lowerIsBetter) ? ' For RMSE, a negative difference is an improvement.' : '') +
      (hasCopies
        ? ' The intervals and p count the copies of a response among the scored rows. The last column leaves them out.'
        : ''),
    header: (hasCopies ? [...headings, 'Difference without copies'] : headings).map(plain),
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
      ...rows.map(({ label, set, basis, difference, interval, correctedInterval, p, withoutCopies }) => {
        const figures = [difference, ...interval, ...correctedInterval, p, ...(hasCopies ? [withoutCopies] : [])];
        return [label, baseline, set, basis, ...figures];
      }),
    ],
  };
}
