// Tracemark's side of the suggestions benchmark. It takes the arguments of suggestions_pytorch.py and prints the same JSON.
import { parseArgs } from 'node:util';
import { readMarkedAnswers } from '../src/answers/marked/read-marked-answers';
import { terminalStore } from '../src/cli/model-store';
import { Suggester } from '../src/grading/grader/suggester';
import { openModel } from '../src/grading/models/open-model';
import { print, secondsFor } from './measure';

const { values } = parseArgs({
  options: {
    answers: { type: 'string', default: '' },
    count: { type: 'string' },
    grader: { type: 'string', default: '' },
  },
});
const { answers } = await readMarkedAnswers([values.answers]);
const suggester = await Suggester.open(await openModel(values.grader, terminalStore(true)));

const unmarked = answers.slice(0, Number(values.count)).map(({ question, text }) => ({ question, text }));
print({ seconds: await secondsFor(() => suggester.suggest(unmarked)) });
