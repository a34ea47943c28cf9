// The predictions of a study's row on one data set, whether Tracemark or another program made them.
import { describeAnswers, type GradedAnswer, gradingCases } from '../../breakdown/grading-cases';
import { type TestedFold, tracingCases } from '../../breakdown/tracing-cases';
import type { Cases } from '../../breakdown/types';
import { countOf } from '../../common/wording';
import { drawMarks, firstMarks } from '../../grading/given-marks';
import { shippedGraderOf } from '../../grading/models/shipped-rows';
import { readDomain } from '../../studies/grading/read-domain';
import { runsOf, type StudyRun } from '../../studies/runs';
import { planOfSet } from '../../studies/set-plan';
import type { GradingStudy, TracingStudy } from '../../studies/study';
import { openTables } from '../../tables/open-tables';
import { foldRows } from '../../tracing/fold-rows';
import { readPredictionsFile } from '../../tracing/read-predictions';
import type { StudyFolder } from '../studies/study-folder';
import { csvFile, readScored } from '../training/scored-files';
import { cellsOf, chosenCell } from './study-cells';
import type { StudyChoice } from './types';

async function casesOfLog(folder: StudyFolder, study: TracingStudy, set: number, runs: StudyRun[]): Promise<Cases> {
  const plan = planOfSet(study, set, await folder.readData('log', study.sets[set].log.hash));
  const folds: TestedFold[] = [];
  for (const fold of plan.folds) {
    const own = runs.filter((run) => run.fold === fold.fold);
    if (own.length === 0) continue;
    const trainingRows = foldRows(plan, fold).train.rows;
    for (const { key } of own)
      folds.push({ responses: await readPredictionsFile(csvFile(folder.runFolder(key), 0), 'utf-8'), trainingRows });
  }
  return tracingCases(plan.log, folds);
}

/** Each answer's chance of each label. */
async function readChances(file: string): Promise<number[][]> {
  const [table] = await openTables(file, { encoding: 'utf-8' });
  const lines: string[][] = [];
  for await (const rows of table.rows()) for (const { cells } of rows) lines.push(cells);
  const [header, ...answers] = lines;
  return answers.map((cells) =>
    cells.filter((cell, column) => cell && header[column].startsWith('chance_')).map(Number),
  );
}

async function casesOfDomain(folder: StudyFolder, study: GradingStudy, set: number, runs: StudyRun[]): Promise<Cases> {
  const { target, training, test } = await readDomain(folder, study.sets[set]);
  const graded: GradedAnswer[][] = [];
  for (const { key, seed = study.seeds[0], model, settings, sets } of runs) {
    const draw = drawMarks(test, training, study.sets[set].reserved ?? 0, seed);
    const learnedFrom = shippedGraderOf(model) ? firstMarks(draw, Number(settings.marks)) : training;
    const described = new Map(describeAnswers(test, learnedFrom).map((facts) => [test[facts.answer], facts]));
    const { truths, predicted } = await readScored(folder.runFolder(key), sets.indexOf(set));
    const chances = await readChances(csvFile(folder.runFolder(key), sets.indexOf(set)));
    graded.push(
      draw.scored.flatMap((answer, row) => {
        const facts = described.get(answer);
        return facts ? { ...facts, truth: truths[row], predicted: predicted[row], chances: chances[row] } : [];
      }),
    );
  }
  const labels = target.kind === 'score' ? null : target.labels;
  const correct = labels?.findLast((_, place) => test.some(({ truth, mark }) => truth === place && mark === 'correct'));
  const cases = gradingCases(graded.flat(), labels, correct);
  if (shippedGraderOf(runs[0].model))
    cases.notes.push('The training answers of this row are the marks that it was given.');
  if (target.kind !== 'score' && target.unaveraged.length > 0) cases.notes.push('Macro-F1 here is over all labels.');
  return cases;
}

export async function casesOfStudy(folder: StudyFolder, choice: StudyChoice): Promise<Cases> {
  const study = folder.read();
  const cell = chosenCell(cellsOf(study, folder.records()), choice);
  const set = study.sets.findIndex(({ name }) => name === cell.set);
  const planned = runsOf(study).filter(({ sets }) => sets.includes(set));
  const runs = cell.runs.map(({ key }) => planned.find((run) => run.key === key) as StudyRun);
  const cases = await (study.kind === 'tracing'
    ? casesOfLog(folder, study, set, runs)
    : casesOfDomain(folder, study, set, runs));
  if (runs.length < cell.planned)
    cases.notes.unshift(
      `This is from ${runs.length} of ${countOf(cell.planned, 'run')}, since the others have not finished.`,
    );
  return cases;
}
