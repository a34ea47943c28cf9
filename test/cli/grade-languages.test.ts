import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { runCommand } from '../support/command';
import { temporaryFolder } from '../support/temporary-folder';

const quiz = (name: string) => `test/fixtures/quiz/energy-${name}.csv`;

test('grade suggests a mark for every English answer of the energy quiz, and for no German or Spanish one', async () => {
  const { stdout, stderr } = await runCommand(['grade', quiz('quiz-9A-9B'), '--questions', quiz('questions')], {
    TRACEMARK_HOME: temporaryFolder(),
    TRACEMARK_MODELS: '',
  });
  const rows = Papa.parse<Record<string, string>>(stdout, { header: true, skipEmptyLines: true }).data;
  const withheld = rows.filter(({ suggestion }) => !suggestion).map(({ answer }) => answer);

  expect([...new Set(withheld)].sort()).toEqual([
    'El metal conduce el calor de la mano más rápido que la madera.',
    'La madera conduce el calor más rápido que el metal.',
    'Meiose',
    'Metall ist einfach kälter.',
    'Metall leitet die Wärme schneller von der Hand weg als Holz.',
    'Porque el metal es mejor conductor y la mano pierde calor más rápido.',
    'Weil Metall ein besserer Wärmeleiter ist, verliert die Hand schneller Wärme.',
  ]);
  expect(stderr).toMatch(new RegExp(`${withheld.length} of 448 answers seem to be in .*German`));
});
