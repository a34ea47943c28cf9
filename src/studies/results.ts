import { groupBy } from '../common/group-by';
import { mean, standardDeviation } from '../statistics/summary';
import { publishedAuc } from './published';
import { configurationLabel, describeVaried, type RunRecords, runsOf, type SetScores, type StudyRun } from './runs';
import type { Study } from './study';

export interface Score {
  mean: number;
  /** The standard deviation over folds and seeds. Null for one run. */
  spread: number | null;
}

export interface Cell {
  configuration: number;
  test: Score | null;
  /** `test` over the first row of each response alone. Null unless copies of a response were scored. */
  withoutCopies: Score | null;
  validation: Score | null;
  /** A cell is compared with others only once all of its runs have finished. */
  finished: number;
  runs: number;
  /** Set in bold. */
  best: boolean;
  bestWithoutCopies: boolean;
  published: number | null;
  /** The varied settings that validation chose, in a row that stands for several. */
  chosen: string;
}

export interface ResultRow {
  label: string;
  cells: Cell[];
}

export interface Column {
  name: string;
  /** The protocol, or whether adaptation saw the domain. A column never mixes two. */
  basis: string;
  /** Of the rows that its runs scored, the share that are copies of a response. */
  copyShare: number;
}

export interface StudyResults {
  measure: 'AUC' | 'Macro-F1';
  columns: Column[];
  /** Each arm, at the settings that scored best on validation. The best test score of each column is marked. */
  arms: ResultRow[];
  /** Every combination of settings. The one that validation chose for each arm and column is marked. */
  configurations: ResultRow[];
  notes: string[];
}

export const isWhole = ({ finished, runs }: Cell): boolean => finished === runs;

function scoreOf(values: (number | null)[]): Score | null {
  const defined = values.filter((value) => value !== null);
  return defined.length > 0 ? { mean: mean(defined), spread: standardDeviation(defined) } : null;
}

/** The runs behind each cell, by configuration and then by data set. */
export function runsByCell(study: Study): StudyRun[][][] {
  const byConfiguration = groupBy(runsOf(study), ({ configuration }) => configuration);
  return study.configurations.map((_, configuration) =>
    study.sets.map((_, set) => byConfiguration.get(configuration)?.filter(({ sets }) => sets.includes(set)) ?? []),
  );
}

/** Never looks at a test score. An unfinished cell is chosen only if none has finished, and the first wins a tie. */
export function chosenOnValidation(cells: Cell[]): Cell {
  const merit = (cell: Cell): number =>
    (isWhole(cell) ? 4 : 2 * Math.sign(cell.finished)) + (cell.validation?.mean ?? 0);
  return cells.reduce((best, cell) => (merit(cell) > merit(best) ? cell : best));
}

/** Those with the highest score, if several have one. */
function bestOf(cells: Cell[], part: 'test' | 'withoutCopies'): Cell[] {
  const contenders = cells.filter((cell) => isWhole(cell) && cell[part]);
  const highest = Math.max(...contenders.map((cell) => cell[part]?.mean ?? 0));
  return contenders.length > 1 ? contenders.filter((cell) => cell[part]?.mean === highest) : [];
}

function markBest(rows: ResultRow[], set: number): void {
  const cells = rows.map((row) => row.cells[set]);
  for (const cell of bestOf(cells, 'test')) cell.best = true;
  for (const cell of bestOf(cells, 'withoutCopies')) cell.bestWithoutCopies = true;
}

function copyShareOf(scores: SetScores[]): number {
  const copies = scores.reduce((sum, { copies = 0 }) => sum + copies, 0);
  return copies && copies / scores.reduce((sum, { count }) => sum + count, 0);
}

export function resultsOf(study: Study, records: RunRecords): StudyResults {
  const runsOfCells = runsByCell(study);
  const scoresOf = (runs: StudyRun[], set: number): SetScores[] =>
    runs.flatMap(({ key, sets }) => records.get(key)?.scores[sets.indexOf(set)] ?? []);
  const copyShares = study.sets.map((_, set) => copyShareOf(runsOfCells.flatMap((bySet) => scoresOf(bySet[set], set))));

  const configurations = runsOfCells.map((bySet, configuration): ResultRow => {
    const { asPublished } = study.configurations[configuration];
    const cells = bySet.map((runs, set): Cell => {
      const scores = scoresOf(runs, set);
      return {
        configuration,
        test: scoreOf(scores.map(({ test }) => test)),
        withoutCopies:
          copyShares[set] > 0 ? scoreOf(scores.map(({ test, testWithoutCopies = test }) => testWithoutCopies)) : null,
        validation: scoreOf(scores.map(({ validation }) => validation)),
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

  const arms = study.arms.map(({ label }, arm): ResultRow => {
    const own = configurations.filter((_, index) => study.configurations[index].arm === arm);
    const cells = study.sets.map((_, set) => {
      const cell = chosenOnValidation(own.map((row) => row.cells[set]));
      const wasChosen = own.length > 1 && cell.validation !== null;
      cell.best = wasChosen;
      return {
        ...cell,
        best: false,
        chosen: wasChosen ? describeVaried(study.configurations[cell.configuration]) : '',
      };
    });
    return { label, cells };
  });
  study.sets.forEach((_, set) => markBest(arms, set));

  const notes = runsOf(study).flatMap(({ key, sets }) => {
    const prefix = study.kind === 'tracing' ? `${study.sets[sets[0]].name}: ` : '';
    return records.get(key)?.notes.map((note) => prefix + note) ?? [];
  });
  return {
    measure: study.kind === 'tracing' ? 'AUC' : 'Macro-F1',
    columns: study.sets.map((set, index) => ({
      name: set.name,
      basis: 'protocol' in set ? `${set.protocol} protocol` : set.seen ? 'seen domain' : 'unseen domain',
      copyShare: copyShares[index],
    })),
    arms,
    configurations,
    notes: [...new Set(notes)],
  };
}
