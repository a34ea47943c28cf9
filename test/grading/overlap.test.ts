import { expect, it, onTestFinished } from 'vitest';
import { Suggester } from '../../src/grading/grader/suggester';
import { openModel } from '../../src/grading/models/open-model';
import { noDownloads } from '../support/marked-answers';

const question = {
  id: 'float',
  text: "Why doesn't the 2.5 kg rock float?",
  references: ["It can't float because it's denser than water."],
};

// If these move while word-overlap.safetensors has not, every grader that a teacher has saved has changed too.
it.each([
  ["It can't float, it's too dense", [0.67800775, 0.10002679, 0.22196546]],
  ['It cannot float since it is denser than the water.', [0.75948057, 0.14741391, 0.09310552]],
  ["it won’t sink, they're 2.5 kg", [0.22606267, 0.22131085, 0.55262648]],
  ["It doesnt weigh -1/2 as much as l'eau", [0.2406681, 0.21445202, 0.54487988]],
])('a saved grader keeps its chances for %j', async (text, expected) => {
  const suggester = await Suggester.open(await openModel('word-overlap', noDownloads));
  onTestFinished(() => suggester.release());
  const [{ chances }] = await suggester.suggest([{ question, text }]);
  expect(chances).toEqual(expected.map((chance) => expect.closeTo(chance, 6)));
});
