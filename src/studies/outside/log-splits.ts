import { isMissingValue, parseNumber } from '../../tables/numbers';
import { cellAt } from '../../tables/table';
import { unescapeFormula } from '../../tables/write-csv';
import { groupBy } from '../../common/group-by';
import { foldRows } from '../../tracing/fold-rows';
import { historyLength, type Log } from '../../tracing/log';
import { planOfSet } from '../set-plan';
import type { TracingStudy } from '../study';
import { PREDICTION_COLUMNS, predictionColumn } from './columns';
import { logFoldCsv } from './log-fold-csv';
import { fingerprintOf, idOf, type PredictionReader, type SplitData } from './split-data';

const CHANCE_COLUMNS = [...PREDICTION_COLUMNS, 'chance', 'probability', 'prob', 'proba', 'p', 'y_prob', 'y_score'];

function chanceReader(header: string[], file: string): PredictionReader {
  const column = predictionColumn(header, CHANCE_COLUMNS, file, 'the chance that each response is right');
  return (cells) => {
    const text = cellAt(cells, column).trim();
    if (isMissingValue(text)) return undefined;
    const chance = parseNumber(text);
    if (Number.isNaN(chance)) return `predicts "${text}", which is not a number. Write a plain chance, such as 0.73.`;
    if (chance >= 0 && chance <= 1) return [Math.abs(chance)];
    return `predicts ${text}, but a chance is from 0 to 1. If these are logits, apply the sigmoid; if percentages, divide by 100.`;
  };
}

function outcomeOf(text: string): number {
  return /^(?:true|false)$/i.test(text) ? Number(/^t/i.test(text)) : parseNumber(text);
}

function rowLookup(log: Log): SplitData['rowsAt'] {
  // An id can be in both the training and the test files.
  const byName = groupBy(log.students.keys(), (student) => log.students[student].normalize());
  return (cell, stepText) => {
    const name = unescapeFormula(cell.trim()).normalize();
    const step = parseNumber(stepText.trim());
    const numbered = /^hidden-(\d+)$/.exec(name);
    const students = byName.get(name) ?? (numbered ? [Number(numbered[1]) - 1] : []);
    return students.flatMap((student) =>
      Number.isInteger(step) && step >= 0 && step < historyLength(log, student) ? [log.starts[student] + step] : [],
    );
  };
}

/** @param source The data set's log, as it was imported. */
export function logSplits(study: TracingStudy, set: number, source: Log): SplitData {
  const { name, protocol, folds, log: stored } = study.sets[set];
  const plan = planOfSet(study, set, source);
  const { log } = plan;
  const all = plan.folds.map((fold) => ({ fold, rows: foldRows(plan, fold) }));
  const scoredRows = all.map(({ rows }) => ({ test: rows.test.rows, valid: rows.valid.rows }));
  const numbered = { fingerprint: fingerprintOf([stored.hash, protocol], scoredRows), rowCount: log.correct.length };
  const splits = all.map(({ fold, rows }, index) => ({
    fold: fold.fold,
    ...scoredRows[index],
    csv: (hideNames: boolean) => logFoldCsv(plan, fold, rows, { firstId: idOf(numbered, fold.fold, 0), hideNames }),
  }));
  return {
    ...numbered,
    name,
    basis: protocol,
    unit: 'response',
    lastFold: Math.max(...splits.map(({ fold }) => fold)),
    splits: splits.filter(({ fold }) => folds.includes(fold)),
    width: 1,
    labelColumns: ['correct', 'label', 'y_true', 'outcome', 'target'],
    hasLabel: (row, text) => outcomeOf(text) === log.correct[row],
    readerFor: chanceReader,
    keyColumns: ['student', 'step'],
    rowsAt: rowLookup(log),
    describe(row) {
      const student = log.starts.findLastIndex((start) => start <= row);
      return `step ${row - log.starts[student]} of student "${log.students[student]}"`;
    },
  };
}
