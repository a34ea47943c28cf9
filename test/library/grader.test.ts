import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { groupBy } from '../../src/common/group-by';
import { fineTune } from '../../src/grading/fine-tune';
import { writeSavedModel } from '../../src/grading/models/saved-model';
import { fineTuningSettings } from '../../src/grading/settings';
import { loadGrader } from '../../src/library';
import type { Grader, Mark } from '../../src/library/types';
import { runCommand } from '../support/command';
import { markedAnswers, tinyModel } from '../support/marked-answers';
import { csvRecords, csvText } from '../support/tables';
import { temporaryFolder } from '../support/temporary-folder';
import { fileWith } from '../tracing/import/helpers';

const COLD = ['Why does metal feel cold?', 'Metal conducts heat away from the hand faster than wood.', ''];
const POINT = ['Why does the bulb light?', '', 'The path is closed.'];
const ROWS = [
  [...COLD, 'It conducts heat away from the hand.', ''],
  [...COLD, 'Metal is colder than wood.', 'partial'],
  [...COLD, 'The metal is colder than the wood', ''],
  [...COLD, '', ''],
  [...COLD, 'Металл быстрее отводит тепло от руки, чем дерево.', ''],
  ...['0.75', '3/4', '7', 'about most of it'].map((answer) => ['What is 6 divided by 8?', '0.75', '', answer, '']),
  [...POINT, 'There is a battery. The path is closed.', ''],
  [...POINT, 'It is bright.', ''],
];

async function open(grader: string, modelsFolder = temporaryFolder()) {
  const opened = await loadGrader(grader, { modelsFolder });
  onTestFinished(() => opened.release());
  return opened;
}

/** All the questions at once. */
async function suggestionsOf(grader: Grader) {
  const requests = [...groupBy(ROWS, ([question]) => question).values()].map((rows) => {
    const [[question, reference, keyPoint]] = rows;
    const answers = rows.map(([, , , text, mark]) => (mark ? { text, mark: mark as Mark } : text));
    return grader.suggest({ question, reference, keyPoint, answers });
  });
  return (await Promise.all(requests)).flat();
}

async function expectLikeGrade(grader: Grader, name: string) {
  const table = fileWith(csvText([['question', 'reference', 'key_point', 'answer', 'mark'], ...ROWS]));
  const { stdout } = await runCommand(['grade', table, '--grader', name], { TRACEMARK_HOME: temporaryFolder() });
  const printed = csvRecords(stdout).map(({ suggestion, confidence, kind, sentence }) => {
    return [suggestion || null, confidence ? expect.closeTo(Number(confidence), 3) : null, kind, sentence || undefined];
  });
  const suggestions = await suggestionsOf(grader);
  expect(suggestions.map(({ mark, confidence, kind, sentence }) => [mark, confidence, kind, sentence])).toEqual(
    printed,
  );
  return suggestions;
}

test('word overlap suggests what grade does, with marks, blanks, rules, key points and other languages', async () => {
  const suggestions = await expectLikeGrade(await open('word-overlap'), 'word-overlap');
  expect(suggestions[4]).toMatchObject({ mark: null, reason: expect.stringContaining('language') });
  expect(suggestions[6]).toMatchObject({ mark: 'correct', confidence: 1, kind: 'number' });
});

test('an exported grader suggests the same once its base is gone', async () => {
  const start = await tinyModel();
  const { model } = await fineTune(
    start,
    markedAnswers(60),
    fineTuningSettings.parse({ epochs: 1, method: 'adapters' }),
  );
  const [tuned, exported] = ['tuned', 'exported'].map((name) => join(temporaryFolder(), `${name}.safetensors`));
  await writeSavedModel(tuned, model.saved);
  const before = await suggestionsOf(await open(tuned));
  expect(await runCommand(['export', exported, '--grader', tuned])).toMatchObject({ code: 0 });

  rmSync(start.saved.base!.name, { recursive: true });
  expect(readFileSync(exported).includes(start.saved.base!.name)).toBe(false);
  expect(await expectLikeGrade(await open(exported), exported)).toEqual(before);
});

test('nothing is downloaded unless that is asked for', async () => {
  const modelsFolder = temporaryFolder();
  await expect(loadGrader('ready', { modelsFolder })).rejects.toThrow('Pass { download: true }');
  await expect(loadGrader('redy', { modelsFolder })).rejects.toThrow('There is no grader called "redy"');
  expect((await loadGrader(undefined, { modelsFolder })).name).toBe('the word-overlap baseline');
  expect(readdirSync(modelsFolder)).toEqual([]);
});

test.each([
  [{ answers: ['a'] }, 'Give a reference'],
  [{ reference: 'a', keyPoint: 'b', answers: [] }, 'not both'],
  [{ reference: 'a' }, 'request.answers is missing.'],
  [{ reference: 'a', answers: [{ text: 'a', mark: 'right' }] }, 'request.answers[0].mark must be one of "correct"'],
])('%j is refused', async (request, message) => {
  await expect((await open('word-overlap')).suggest(request as never)).rejects.toThrow(message);
});
