// Scores the shipped graders on the test splits in TRACEMARK_DATA, for docs/results.md. Nothing is chosen on these.
import { join } from 'node:path';
import { Command } from 'commander';
import { readMarkedAnswers } from '../src/answers/marked/read-marked-answers';
import { alignColumns } from '../src/cli/columns';
import { terminalStore } from '../src/cli/model-store';
import { Random } from '../src/common/random';
import { groupByQuestion } from '../src/grading/answer-groups';
import { compareWithMarks, type Evaluation } from '../src/grading/evaluate';
import { Suggester } from '../src/grading/grader/suggester';
import { READY, WORD_OVERLAP } from '../src/grading/models/bases';
import { openModel } from '../src/grading/models/open-model';
import type { MarkedAnswer } from '../src/grading/types';
import { mean } from '../src/statistics/summary';

const DRAWS = 5;
const TESTS: [split: string, marksPerQuestion: number[]][] = [
  ['scientsbank/test-unseen-questions', [0]],
  ['scientsbank/test-unseen-domains', [0, 5, 10, 20]],
  ['beetle/test-unseen-questions', [0]],
];

/** Shows the grader some random marks for each question, and scores it on the other answers alone. */
async function afterMarks(
  suggester: Suggester,
  answers: MarkedAnswer[],
  count: number,
  random: Random,
): Promise<Evaluation> {
  const shown = new Set(groupByQuestion(answers).flatMap((group) => random.shuffled(group).slice(0, count)));
  const hidden = answers.filter((answer) => !shown.has(answer));
  return compareWithMarks(
    hidden,
    await suggester.suggest([...hidden.map(({ question, text }) => ({ question, text })), ...shown]),
  );
}

const { data } = new Command()
  .requiredOption('--data <folder>', 'the benchmark data', process.env.TRACEMARK_DATA)
  .parse()
  .opts();
const rows = [['Grader', 'Split', 'Marks', 'Macro-F1', 'Accuracy', 'Calibration error']];
for (const name of [WORD_OVERLAP, READY]) {
  const suggester = await Suggester.open(await openModel(name, terminalStore(true)));
  for (const [split, counts] of TESTS) {
    const { answers } = await readMarkedAnswers([join(data, 'grading', `${split}.csv.gz`)]);
    for (const count of counts) {
      const draws: Evaluation[] = [];
      while (draws.length < (count > 0 ? DRAWS : 1))
        draws.push(await afterMarks(suggester, answers, count, new Random(draws.length)));
      const means = (['macroF1', 'accuracy', 'calibrationError'] as const).map((key) =>
        mean(draws.map((draw) => draw[key])).toFixed(3),
      );
      rows.push([name, split, String(count), ...means]);
    }
  }
  await suggester.release();
}
console.log(alignColumns(rows));
