// Tracemark's side of the suggestions benchmark. It takes the arguments of suggestions_pytorch.py and prints the same JSON.
import { parseArgs } from 'node:util';
import { terminalStore } from '../src/cli/model-store';
import { readMarkedAnswers } from '../src/grading/answers/read-marked-answers';
import { Grader } from '../src/grading/grader/grader';
import { READY } from '../src/grading/models/bases';
import { openModel } from '../src/grading/models/open-model';

const { values } = parseArgs({
  options: { threads: { type: 'string' }, answers: { type: 'string', default: '' }, count: { type: 'string' } },
});
process.env.TRACEMARK_THREADS = values.threads ?? '';
const { answers } = await readMarkedAnswers([values.answers]);
const grader = await Grader.open(await openModel(READY, terminalStore(true)));

const started = performance.now();
await grader.suggest(answers.slice(0, Number(values.count)).map(({ question, text }) => ({ question, text })));
const seconds = (performance.now() - started) / 1000;
console.log(JSON.stringify({ seconds, peakMegabytes: process.resourceUsage().maxRSS / 1024 }));
