// How much of a class a teacher must look at, how well answers group, and how quick the advice is. See docs/results.md.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { openShipped } from '../scripts/ready-grader/open-shipped';
import { readMarkedAnswers } from '../src/answers/marked/read-marked-answers';
import type { MarksById } from '../src/classroom/review/types';
import { alignColumns } from '../src/cli/columns';
import { groupByQuestion } from '../src/grading/answer-groups';
import type { Assessment } from '../src/grading/grader/assess';
import { groupAnswers } from '../src/grading/identical/groups';
import { termsOf } from '../src/grading/identical/terms';
import { READY, WORD_OVERLAP } from '../src/grading/models/bases';
import type { MarkedAnswer } from '../src/grading/types';
import { type Curve, effortChart } from './effort-chart';
import { adviserFor, type Agreeing, agreementAt, HABITS, replay, withoutLearning } from './effort-replay';
import { median } from './measure';

const CHART = 'docs/images/effort.svg';
const GRADERS = [
  { name: READY, title: 'Ready grader', colour: '#1d4ed8' },
  { name: WORD_OVERLAP, title: 'Word overlap', colour: '#c2410c' },
];
const PERCENTS_PRINTED = [0, 5, 10, 15, 20, 25, 30, 40, 50, 60, 70, 80, 90, 100];

const percentage = (share: number): string => (100 * share).toFixed(1);

async function questionsIn(data: string, split: string): Promise<MarkedAnswer[][]> {
  return groupByQuestion((await readMarkedAnswers([join(data, 'grading', `${split}.csv.gz`)])).answers);
}

function describeGroups(questions: MarkedAnswer[][]): string {
  const groups = questions.flatMap((answers) => {
    const texts = answers.map(({ text }) => text);
    const groups = groupAnswers(texts, termsOf(answers[0].question, texts));
    return groups.map((group) => group.map((place) => answers[place].mark));
  });
  const grouped = groups.filter((group) => group.length > 1).flat().length / groups.flat().length;
  const follows = groups.flatMap(([first, ...others]) => others.map((mark) => mark === first));
  const purity = follows.filter(Boolean).length / follows.length;
  return `${percentage(grouped)}% are in a group. Of the ${follows.length} after a group's first, ${percentage(purity)}% have its label`;
}

/** Deals out the answers to all questions as if to one, with a fifth of them marked. Few are alike, which is the slow case. */
function describeSpeed(all: MarkedAnswer[], assessments: Assessment[], size: number): string {
  const places = Array.from({ length: size }, (_, place) => place % all.length);
  const marks: MarksById = {};
  let started = performance.now();
  const adviser = adviserFor(
    all[0].question,
    places.map((place) => assessments[place]),
  );
  const preparing = performance.now() - started;
  const times: number[] = [];
  for (let count = 1; count <= size / 5; count++) {
    const id = 5 * count - 1;
    marks[id] = { mark: all[places[id]].mark, origin: 'single' };
    if (count <= size / 5 - 9) continue;
    started = performance.now();
    adviser.advise(marks);
    times.push(performance.now() - started);
  }
  return `${size} answers take ${preparing.toFixed(0)} ms to prepare, and ${median(times).toFixed(0)} ms after mark ${size / 5}`;
}

export async function reportEffort(data: string, statesFolder?: string): Promise<void> {
  for (const split of ['scientsbank/train', 'beetle/train'])
    console.log(`Answers in ${split}: ${describeGroups(await questionsIn(data, split))}`);

  const questions = await questionsIn(data, 'scientsbank/test-unseen-domains');
  const sizes = questions.map(({ length }) => length);
  const curveOf = (runs: Agreeing[]): number[] =>
    Array.from({ length: 101 }, (_, percent) => agreementAt(percent, runs, sizes));
  const curves: Curve[] = [];
  for (const { name, title, colour } of GRADERS) {
    const suggester = await openShipped(name, statesFolder);
    const assessments: Assessment[][] = [];
    for (const answers of questions) assessments.push(await suggester.assess(answers));
    await suggester.release();

    const replays = HABITS.map((habit) =>
      questions.map((answers, index) => replay(answers, assessments[index], habit)),
    );
    const [single] = replays;
    const random = single.map(([atFirst], index) => withoutLearning(atFirst, sizes[index]));
    curves.push(
      { label: `${title}, in the order advised`, colour, dashed: false, agreement: curveOf(single) },
      { label: `${title}, random order, no learning`, colour, dashed: true, agreement: curveOf(random) },
    );
    const columns = [...replays, random].map(curveOf);
    console.log(`\n${title}: agreement (%) on ${questions.flat().length} answers of SciEntsBank's unseen domains`);
    console.log(
      alignColumns([
        ['looked at', ...HABITS, 'random, no learning'],
        ...PERCENTS_PRINTED.map((percent) => [`${percent}%`, ...columns.map((curve) => percentage(curve[percent]))]),
      ]),
    );
    for (const size of [150, 1000, 10_000]) console.log(describeSpeed(questions.flat(), assessments.flat(), size));
  }
  writeFileSync(CHART, effortChart(curves));
  console.log(`\nWrote ${CHART}.`);
}
