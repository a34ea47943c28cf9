// Which of a study's runs are broken down.
import { Refusal } from '../../common/refusal';
import { someOf } from '../../common/wording';
import { resultsOf, runsByCell } from '../../studies/results';
import type { RunRecords } from '../../studies/runs';
import type { Study } from '../../studies/study';
import type { StudyCell, StudyChoice } from './types';

/** Each arm at the settings that validation chose, and then every combination of settings. */
export function cellsOf(study: Study, records: RunRecords): StudyCell[] {
  const { arms, configurations } = resultsOf(study, records);
  const runs = runsByCell(study);
  const combinations = configurations.filter(({ label }) => !arms.some((arm) => arm.label === label));
  return [...arms, ...combinations].flatMap(({ label, cells }) =>
    cells.flatMap(({ configuration }, set) => {
      const planned = runs[configuration][set];
      const finished = planned
        .filter(({ key }) => records.has(key))
        .map(({ key, fold, seed }) => ({ key, fold, seed }));
      return finished.length > 0
        ? { row: label, set: study.sets[set].name, runs: finished, planned: planned.length }
        : [];
    }),
  );
}

function choose(cells: StudyCell[], part: 'row' | 'set', noun: string, wanted?: string): StudyCell[] {
  const names = [...new Set(cells.map((cell) => cell[part]))];
  if (wanted === undefined ? names.length === 1 : names.includes(wanted))
    return cells.filter((cell) => cell[part] === (wanted ?? names[0]));
  const fault = wanted === undefined ? `Say which ${noun} to break down` : `No ${noun} "${wanted}" has a finished run`;
  throw new Refusal(`${fault}. Choose from ${someOf(names, 40)}.`);
}

/** With only the runs of the chosen fold and seed. */
export function chosenCell(cells: StudyCell[], { row, set, fold, seed }: StudyChoice): StudyCell {
  if (cells.length === 0) throw new Refusal('No run of this study has finished yet.');
  const label = [row, `${row} (outside)`].find((name) => cells.some((cell) => cell.row === name)) ?? row;
  const [cell] = choose(choose(cells, 'row', 'row', label), 'set', 'data set', set);
  if (fold === undefined && seed === undefined) return cell;
  const runs = cell.runs.filter((run) => run.fold === (fold ?? run.fold) && run.seed === (seed ?? run.seed));
  if (runs.length > 0) return { ...cell, runs, planned: runs.length };
  const wanted = Object.entries({ fold, seed }).flatMap(([name, value]) =>
    value === undefined ? [] : `${name} ${value}`,
  );
  throw new Refusal(`${cell.row} has no finished run with ${wanted.join(' and ')} on ${cell.set}.`);
}
