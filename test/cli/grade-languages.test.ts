import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { runCommand } from '../support/command';
import { FOREIGN_ANSWERS } from '../support/energy-quiz';
import { temporaryFolder } from '../support/temporary-folder';

const quiz = (name: string) => `test/fixtures/quiz/energy-${name}.csv`;

test('the grader alone suggests a mark for every English answer of the energy quiz, and for no German or Spanish one', async () => {
  const { stdout, stderr } = await runCommand(
    ['grade', quiz('quiz-9A-9B'), '--questions', quiz('questions'), '--no-rules'],
    {
      TRACEMARK_HOME: temporaryFolder(),
      TRACEMARK_MODELS: '',
    },
  );
  const rows = Papa.parse<Record<string, string>>(stdout, { header: true, skipEmptyLines: true }).data;
  const withheld = rows.filter(({ suggestion }) => !suggestion).map(({ answer }) => answer);

  expect([...new Set(withheld)].sort()).toEqual(FOREIGN_ANSWERS);
  expect(stderr).toMatch(new RegExp(`${withheld.length} of 448 answers seem to be in .*German`));
});
