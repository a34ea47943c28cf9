// A study's two tables of scores: by arm, and by combination of settings.
import { groupBy } from '../common/group-by';
import { capitalised } from '../common/wording';
import { FURTHER_SCORES, type FurtherScores } from '../statistics/further-scores';
import { mean, standardDeviation, sum } from '../statistics/summary';
import { describeDomain } from './grading/columns';
import { directionOf, GRADING_MEASURES, type GradingMeasure, type Measure, MEASURE_NAMES } from './measures';
import { publishedAuc } from './published';
import {
  armLabel,
  configurationLabel,
  describeVaried,
  type RunRecords,
  runsOf,
  type SetScores,
  type StudyRun,
  testWithoutCopiesOf,
} from './runs';
import type { Study, TracingStudy } from './study';

export interface MeanScore {
  mean: number;
  /** Over folds and seeds. Null for one run. */
  standardDeviation: number | null;
}

export interface ResultCell {
  configuration: number;
  test: MeanScore | null;
  /** `test` over the first row of each response alone. Null unless copies of a response were scored. */
  withoutCopies: MeanScore | null;
  validation: MeanScore | null;
  /** Of a tracing study. */
  further?: Record<keyof FurtherScores, MeanScore | null>;
  /** Of a grading study: every measure of the test answers. */
  measures?: Partial<Record<GradingMeasure, MeanScore | null>>;
  /** A cell is compared with others only once all of its runs have finished. */
  finished: number;
  runs: number;
  /** Set in bold. */
  best: boolean;
  bestWithoutCopies: boolean;
  published: number | null;
  /** In a row that stands for several: the varied settings that validation chose, or without it the first. */
  chosen: string;
}

interface ResultRow {
  label: string;
  cells: ResultCell[];
}

export interface ResultColumn {
  name: string;
  /** The protocol, or a domain's role and task. A column never mixes two. */
  basis: string;
  measure: Measure;
  /** Of the rows that its runs scored, the fraction that are copies of a response. */
  copyFraction: number;
}

export interface StudyResults {
  /** The names of the columns' measures, to start a sentence. */
  measure: string;
  columns: ResultColumn[];
  /** Each arm, at the settings that scored best on validation. The best test score of each column is marked. */
  arms: ResultRow[];
  /** Every combination of settings. The one that validation chose for each arm and column is marked. */
  configurations: ResultRow[];
  /** Whether any row is of outside predictions. */
  hasOutside: boolean;
  /** What a reader of the scores must know. Captions repeat it. */
  caveats: string[];
  notes: string[];
}

export const isFinished = ({ finished, runs }: ResultCell): boolean => finished === runs;

function meanScoreOf(values: (number | null)[]): MeanScore | null {
  const defined = values.filter((value) => value !== null);
  return defined.length > 0 ? { mean: mean(defined), standardDeviation: standardDeviation(defined) } : null;
}

function furtherMeansOf(scores: SetScores[]): ResultCell['further'] {
  const [rmse, aucWithinSkill, aucWithinStudent] = FURTHER_SCORES.map((name) =>
    meanScoreOf(scores.map(({ others }) => others[name] ?? null)),
  );
  return { rmse, aucWithinSkill, aucWithinStudent };
}

/** The runs behind each cell, by configuration and then by data set. */
export function runsByCell(study: Study): StudyRun[][][] {
  const byConfiguration = groupBy(runsOf(study), ({ configuration }) => configuration);
  return study.configurations.map((_, configuration) =>
    study.sets.map((_, set) => byConfiguration.get(configuration)?.filter(({ sets }) => sets.includes(set)) ?? []),
  );
}

/** Never looks at a test score. An unfinished cell is chosen only if none has finished, and the first wins a tie. */
export function chosenOnValidation(cells: ResultCell[], measure: Measure): ResultCell {
  const progress = (cell: ResultCell): number => (isFinished(cell) ? 2 : Math.sign(cell.finished));
  const merit = ({ validation }: ResultCell): number =>
    validation ? directionOf(measure) * validation.mean : -Infinity;
  const isBetter = (cell: ResultCell, other: ResultCell): boolean =>
    progress(cell) === progress(other) ? merit(cell) > merit(other) : progress(cell) > progress(other);
  return cells.reduce((best, cell) => (isBetter(cell, best) ? cell : best));
}

/** The cells with the best score. None if fewer than two can be compared. */
function bestOf(cells: ResultCell[], part: 'test' | 'withoutCopies', measure: Measure): ResultCell[] {
  const contenders = cells.filter((cell) => isFinished(cell) && cell[part]);
  const merit = (cell: ResultCell): number => directionOf(measure) * (cell[part]?.mean ?? 0);
  const highest = Math.max(...contenders.map(merit));
  return contenders.length > 1 ? contenders.filter((cell) => merit(cell) === highest) : [];
}

function markBest(rows: ResultRow[], set: number, measure: Measure): void {
  const cells = rows.map((row) => row.cells[set]);
  for (const cell of bestOf(cells, 'test', measure)) cell.best = true;
  for (const cell of bestOf(cells, 'withoutCopies', measure)) cell.bestWithoutCopies = true;
}

/** Version 0.1.0 stored fewer of them. */
function measureMeansOf(scores: SetScores[], main: Measure): ResultCell['measures'] {
  const all = scores.map(({ test, others }): SetScores['others'] => ({ ...others, [main]: test }));
  const stored = GRADING_MEASURES.filter((measure) => all.every((one) => measure in one));
  return Object.fromEntries(stored.map((measure) => [measure, meanScoreOf(all.map((one) => one[measure]))]));
}

/** Such as "macro-F1 or RMSE". */
export const measureNamesOf = (columns: ResultColumn[]): string =>
  [...new Set(columns.map(({ measure }) => MEASURE_NAMES[measure]))].join(' or ');

function copyFractionOf(scores: SetScores[]): number {
  const copies = sum(scores.map(({ copies = 0 }) => copies));
  return copies && copies / sum(scores.map(({ count }) => count));
}

function describeLog({ protocol, testFrom }: TracingStudy['sets'][number]): Pick<ResultColumn, 'basis' | 'measure'> {
  return { basis: `${protocol} protocol${testFrom ? ` from ${testFrom}` : ''}`, measure: 'auc' };
}

export function resultsOf(study: Study, records: RunRecords): StudyResults {
  const runsOfCells = runsByCell(study);
  const scoresOf = (runs: StudyRun[], set: number): SetScores[] =>
    runs.flatMap(({ key, sets }) => records.get(key)?.scores[sets.indexOf(set)] ?? []);
  const copyFractions = study.sets.map((_, set) =>
    copyFractionOf(runsOfCells.flatMap((bySet) => scoresOf(bySet[set], set))),
  );
  const columns = study.sets.map(({ name }, set): ResultColumn => ({
    name,
    ...(study.kind === 'tracing' ? describeLog(study.sets[set]) : describeDomain(study, set)),
    copyFraction: copyFractions[set],
  }));

  const configurations = runsOfCells.map((bySet, configuration): ResultRow => {
    const { asPublished } = study.configurations[configuration];
    const cells = bySet.map((runs, set): ResultCell => {
      const scores = scoresOf(runs, set);
      return {
        configuration,
        test: meanScoreOf(scores.map(({ test }) => test)),
        withoutCopies: copyFractions[set] > 0 ? meanScoreOf(scores.map(testWithoutCopiesOf)) : null,
        validation: meanScoreOf(scores.map(({ validation }) => validation)),
        ...(study.kind === 'tracing' && { further: furtherMeansOf(scores) }),
        ...(study.kind === 'grading' && { measures: measureMeansOf(scores, columns[set].measure) }),
        finished: scores.length,
        runs: runs.length,
        best: false,
        bestWithoutCopies: false,
        published: study.kind === 'tracing' && asPublished ? publishedAuc(study.sets[set].benchmark, runs[0]) : null,
        chosen: '',
      };
    });
    return { label: configurationLabel(study, study.configurations[configuration]), cells };
  });

  const arms = study.arms.map(armLabel).map((label, arm): ResultRow => {
    const own = configurations.filter((_, index) => study.configurations[index].arm === arm);
    const cells = study.sets.map((_, set) => {
      const cell = chosenOnValidation(
        own.map((row) => row.cells[set]),
        columns[set].measure,
      );
      const wasChosen = own.length > 1 && cell.validation !== null;
      cell.best = wasChosen;
      return {
        ...cell,
        best: false,
        chosen: own.length > 1 && cell.finished > 0 ? describeVaried(study.configurations[cell.configuration]) : '',
      };
    });
    return { label, cells };
  });
  study.sets.forEach((_, set) => markBest(arms, set, columns[set].measure));

  const notes = runsOf(study).flatMap(({ key, sets }) => {
    const prefix = study.kind === 'tracing' ? `${study.sets[sets[0]].name}: ` : '';
    return records.get(key)?.notes.map((note) => prefix + note) ?? [];
  });
  return {
    measure: capitalised(measureNamesOf(columns)),
    columns,
    arms,
    configurations,
    caveats: (study.kind === 'grading' && study.caveats) || [],
    hasOutside: study.arms.some(({ predictions }) => predictions),
    notes: [...new Set([...notes, ...study.configurations.flatMap((configuration) => configuration.notes ?? [])])],
  };
}
