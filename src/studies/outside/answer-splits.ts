import { labelKey } from '../../answers/marked/labels';
import { groupBy } from '../../common/group-by';
import { someOf } from '../../common/wording';
import type { Domain } from '../../grading/domain';
import type { Prediction, Target, TargetedAnswer } from '../../grading/targets';
import { sum } from '../../statistics/summary';
import { isMissingValue, parseNumber } from '../../tables/numbers';
import { cellAt } from '../../tables/table';
import { csvLines, unescapeFormula } from '../../tables/write-csv';
import type { GradingStudy } from '../study';
import { PREDICTION_COLUMNS, predictionColumn } from './columns';
import { fingerprintOf, idOf, type PredictionReader, type SplitData } from './split-data';

const COLUMNS = [
  ...['id', 'part', 'scored', 'question', 'question_text', 'reference', 'other_references', 'answer', 'label'],
  ...['domain', 'group', 'question_number'],
];
/** Stands in the place of a chance that was not given. */
const NO_CHANCE = -1;
/** Chances that were rounded to two decimals still add up to within this of 1. */
const ROUNDING = 0.03;

const labelsOf = (target: Target): string[] => (target.kind === 'score' ? [] : target.labels);

/** The place of a label among the target's, or a score. NaN if it is neither. */
function valueOf(target: Target, text: string): number {
  if (target.kind === 'score') return parseNumber(text);
  const place = target.labels.indexOf(labelKey(unescapeFormula(text)));
  return place < 0 ? NaN : place;
}

function chancesIn(texts: string[]): number[] | string {
  if (texts.every(isMissingValue)) return texts.map(() => NO_CHANCE);
  const chances = texts.map(parseNumber);
  const total = sum(chances);
  if (chances.every((chance) => chance >= 0 && chance <= 1) && Math.abs(total - 1) <= ROUNDING) return chances;
  return `has the chances ${someOf(texts, 10)}. Give one for each label, from 0 to 1 and adding up to 1, or none. If these are logits, apply the softmax.`;
}

/** A prediction is stored as its value, and then the chance of each label. */
function predictionReader(target: Target, header: string[], file: string): PredictionReader {
  const labels = labelsOf(target);
  const wanted = target.kind === 'score' ? 'a plain number' : `one of ${someOf(labels, 20)}`;
  const column = predictionColumn(header, [...PREDICTION_COLUMNS, 'suggestion'], file, `${wanted} for each answer`);
  const headedLabels = header.map((name) => labelKey(/^\s*chance[ _](.+)/i.exec(name)?.[1] ?? ''));
  const chanceColumns = labels.map((label) => headedLabels.indexOf(label));
  return (cells) => {
    const text = cellAt(cells, column).trim();
    if (isMissingValue(text)) return undefined;
    const value = valueOf(target, text);
    if (!Number.isFinite(Math.fround(value))) return `predicts "${text}". Write ${wanted}.`;
    const chances = chancesIn(chanceColumns.map((position) => cellAt(cells, position).trim()));
    return typeof chances === 'string' ? chances : [value, ...chances];
  };
}

/** Undoes the way in which a prediction is stored. */
export function answerPredictions(target: Target, stored: Float32Array): Prediction[] {
  const width = 1 + labelsOf(target).length;
  return Array.from({ length: stored.length / width }, (_, row) => {
    const numbers = stored.subarray(row * width, (row + 1) * width);
    const [value, ...chances] = Array.from(numbers, (number) => Number(number.toPrecision(7)));
    return { value, chances: chances.includes(NO_CHANCE) ? [] : chances };
  });
}

const textKey = (question: string, answer: string): string => `${question}\0${answer}`.replace(/\s+/g, ' ').trim();

export function answerSplits(set: GradingStudy['sets'][number], domain: Domain): SplitData {
  const { target, training, validation, test } = domain;
  const answers = [...training, ...validation, ...test];
  const rows = Uint32Array.from(answers.keys());
  const firstTest = training.length + validation.length;
  const scored = { test: rows.slice(firstTest), valid: rows.slice(training.length, firstTest) };
  const labelOf = ({ truth }: TargetedAnswer): string | number =>
    target.kind === 'score' ? truth : target.labels[truth];
  const content = answers.map((answer) => [answer.question.id, answer.text, labelOf(answer)]);
  const numbered = { fingerprint: fingerprintOf([content, target], [scored]), rowCount: answers.length };

  function csv(hideNames: boolean): string[] {
    const questions = [...new Set(answers.map(({ question }) => question.id))];
    const numbers = new Map(questions.map((id, index) => [id, index + 1]));
    const lines = answers.map((answer, row) => {
      const { id, text, references } = answer.question;
      const part = row < training.length ? 'train' : row < firstTest ? 'valid' : 'test';
      return [
        ...[idOf(numbered, 1, row), part, Number(part !== 'train'), id, text],
        ...[references[0], references.slice(1).join('\n'), answer.text, labelOf(answer)],
        ...[answer.domain, hideNames ? '' : (answer.group ?? ''), numbers.get(id) as number],
      ];
    });
    return [csvLines([COLUMNS, ...lines])];
  }

  const byText = groupBy(scored.test, (row) => textKey(answers[row].question.id, answers[row].text));
  return {
    ...numbered,
    name: set.name,
    basis: set.seen ? 'seen domain' : 'unseen domain',
    unit: 'answer',
    lastFold: null,
    splits: [{ fold: 1, ...scored, csv }],
    width: 1 + labelsOf(target).length,
    labelColumns: ['label', target.kind === 'score' ? 'score' : 'mark', 'y_true'],
    hasLabel: (row, text) => Math.fround(valueOf(target, text)) === Math.fround(answers[row].truth),
    readerFor: (header, file) => predictionReader(target, header, file),
    keyColumns: ['question', 'answer'],
    rowsAt: (question, answer) => byText.get(textKey(unescapeFormula(question), unescapeFormula(answer))) ?? [],
    describe: (row) => `an answer to question "${answers[row].question.id}"`,
  };
}
