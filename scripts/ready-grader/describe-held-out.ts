import { alignColumns } from '../../src/cli/columns';
import { groupBy } from '../../src/common/group-by';
import { calibrated, type EntailmentSettings } from '../../src/grading/entailment/settings';
import { compareWithMarks } from '../../src/grading/evaluate';
import { MISCONCEPTION_BIAS } from '../../src/grading/grader/key-points';
import { suggestionOf } from '../../src/grading/grader/mark-learner';
import { type Mark, MARKS } from '../../src/grading/types';
import { softmax } from '../../src/statistics/softmax';
import { mean } from '../../src/statistics/summary';
import type { HeldOut } from './build-entailment';
import { type HeadOutput, tokensSaid } from './train-heads';

function setOf({ example: { kind, source, language } }: HeadOutput): string {
  if (kind === 'real') return source;
  if (!['written', 'key point', 'misconception'].includes(kind)) return 'generated';
  return `${kind}, ${['en', 'de', 'es'].includes(language) ? language : 'other languages'}`;
}

/** How the heads did on the subjects that each was trained without. */
export function describeHeldOut({ outputs, sentencesFound }: HeldOut, { calibration }: EntailmentSettings): string {
  const rows = [...groupBy(outputs, setOf)].sort().map(([name, ofSet]) => {
    const [
      {
        example: { isKeyPoint },
      },
    ] = ofSet;
    const chances = ofSet.map(({ marks }) =>
      softmax(calibrated(marks, isKeyPoint ? calibration.keyPoint : calibration.marks)),
    );
    const examples = ofSet.map(({ example }) => example);
    const { macroF1, accuracy, calibrationError } = compareWithMarks(
      examples,
      chances.map((row) => suggestionOf(row, false)),
    );
    const logLoss = -mean(examples.map(({ mark }, index) => Math.log(chances[index][MARKS.indexOf(mark)])));
    const figures = [accuracy, calibrationError, logLoss].map((figure) => figure.toFixed(3));
    return [name, String(ofSet.length), isKeyPoint ? '' : macroF1.toFixed(3), ...figures];
  });
  const tokensRight = outputs
    .filter(({ example }) => new Set(example.wordsSaid).size > 1)
    .flatMap(({ example, said }) => (tokensSaid(example) ?? []).map((isSaid, token) => isSaid === said[token] > 0));
  const deductionsFor = (mark: Mark): boolean[] =>
    outputs
      .filter(({ example }) => example.kind === 'misconception' && example.mark === mark)
      .map(({ marks }) => calibrated(marks, calibration.keyPoint))
      .map(([made, , missing]) => made - missing + MISCONCEPTION_BIAS > 0);
  const shareOf = (results: boolean[]): string => `${mean(results.map(Number)).toFixed(3)} of ${results.length}`;
  return [
    alignColumns([['Held out', 'Examples', 'Macro-F1', 'Accuracy', 'Calibration error', 'Log loss'], ...rows]),
    `Deductions suggested: ${shareOf(deductionsFor('correct'))} that are due, ${shareOf(deductionsFor('incorrect'))} that are not`,
    `Sentences picked rightly: ${shareOf(sentencesFound)}`,
    `Tokens highlighted rightly, where only some points are made: ${shareOf(tokensRight)}`,
  ].join('\n');
}
