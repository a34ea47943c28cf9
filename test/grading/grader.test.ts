import { statSync } from 'node:fs';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { Classifier } from '../../src/grading/classifier';
import { fineTune } from '../../src/grading/fine-tune';
import { windowsOf } from '../../src/grading/grader/kinds/pair-classifier';
import { Suggester } from '../../src/grading/grader/suggester';
import { type OpenModel, openModel, shippedFile } from '../../src/grading/models/open-model';
import { readSavedModel } from '../../src/grading/models/saved-model';
import { SMALL_BASE } from '../../scripts/ready-grader/build-small';
import { fineTuningSettings } from '../../src/grading/settings';
import type { Mark } from '../../src/grading/types';
import { markedAnswers, noDownloads, tinyModel } from '../support/marked-answers';

const question = {
  id: 'salt',
  text: 'How did you get the salt out of the water?',
  references: ['The water evaporated and left the salt behind.'],
};
const answer = (text: string, mark?: Mark, asked = question) => ({ question: asked, text, mark });

async function suggesterOf(model: OpenModel) {
  const suggester = await Suggester.open(model);
  onTestFinished(() => suggester.release());
  return suggester;
}

describe('the word-overlap baseline', () => {
  const open = async () => suggesterOf(await openModel('word-overlap', noDownloads));

  it('tells a match from a miss, and is sure of blanks and given marks', async () => {
    const [match, miss, blank, given] = await (
      await open()
    ).suggest([
      answer('The water evaporated, which left the salt behind'),
      answer('We shook it'),
      answer(' \n'),
      answer('With a sieve', 'partial', { ...question, id: 'other' }),
    ]);
    expect([match.mark, miss.mark]).toEqual(['correct', 'incorrect']);
    expect(match.confidence).toBe(match.chances[0]);
    expect([blank, given]).toMatchObject([
      { mark: 'incorrect', confidence: 1 },
      { mark: 'partial', confidence: 1 },
    ]);
  });

  it('accepts an answer that matches any of the references', async () => {
    const references = [...question.references, 'Boil the liquid away over a flame.'];
    const suggestions = await (
      await open()
    ).suggest(
      [question, { ...question, references }].map((asked) =>
        answer('Boil the liquid away over a flame', undefined, asked),
      ),
    );
    expect(suggestions.map(({ mark }) => mark)).toEqual(['incorrect', 'correct']);
  });

  it('moves like answers after a mark, unlike ones less, and other questions not at all', async () => {
    const suggester = await open();
    const others = [
      answer('we let it dry in the sun'),
      answer('With a magnet'),
      answer('We let it dry in the sun.', undefined, { ...question, id: 'other' }),
      answer('let it DRY in the hot sun!'),
    ];
    const before = await suggester.suggest(others);
    const after = await suggester.suggest([...others, answer('Let it dry in the hot sun.', 'correct')]);
    const [like, unlike, elsewhere] = before.map(({ chances }, index) => after[index].chances[0] - chances[0]);
    expect(like).toBeGreaterThan(2 * unlike);
    expect(elsewhere).toBe(0);
    expect([before[3].mark, after[3].mark]).toEqual(['incorrect', 'correct']);
  });

  it('flags a very long answer and does not suggest that it is correct', async () => {
    const [suggestion] = await (await open()).suggest([answer(question.references[0].repeat(30))]);
    expect(suggestion).toMatchObject({ tooLong: true, mark: 'partial' });
  });

  it('warns of another language', async () => {
    const suggester = await open();
    const spanish = answer('El agua se evaporó y dejó la sal en el fondo del plato porque hacía mucho calor.');
    const english = answer(question.references[0]);
    expect(await suggester.unreadable([english, spanish, { ...spanish, mark: 'correct' }])).toEqual({
      multilingualCount: 0,
      unreadable: new Set([spanish]),
      warning: expect.stringContaining('1 of 3 answers seems to be in Spanish'),
    });
    expect(await suggester.unreadable([english])).toEqual({ unreadable: new Set(), multilingualCount: 0 });
  });
});

describe('a grader with an encoder', () => {
  it('reads each answer once, however many marks follow', async () => {
    const answers = markedAnswers(40);
    const suggester = await suggesterOf(
      (await fineTune(await tinyModel(), answers, fineTuningSettings.parse({ epochs: 1 }))).model,
    );
    const read = vi.spyOn(Classifier.prototype, 'read');
    onTestFinished(() => read.mockRestore());
    const before = await suggester.suggest(answers.map((marked) => ({ ...marked, mark: undefined })));
    const after = await suggester.suggest(
      answers.map((marked, index) => ({ ...marked, mark: index === 0 ? marked.mark : undefined })),
    );
    expect(after[6].chances).not.toEqual(before[6].chances);
    expect(read.mock.calls.map(([pairs]) => pairs.length > 0)).toEqual([true, false]);
  });

  it.each([10, 58, 59, 200])('leaves none of an answer of %i tokens unread', async (length) => {
    const ids = Array.from({ length }, (_, index) => 1000 + index);
    const { pairs, fits } = windowsOf((await tinyModel()).bert!, 'reference-first', [7, 8, 9], ids);
    expect([...new Set(pairs.flatMap((pair) => pair.ids.filter((id) => id >= 1000)))]).toEqual(ids);
    expect(Math.max(...pairs.map((pair) => pair.ids.length))).toBeLessThanOrEqual(64);
    expect(fits).toBe(length <= 58);
  });

  it('is refused until it has been fine-tuned', async () => {
    await expect(Suggester.open(await tinyModel())).rejects.toThrow(/has not been fine-tuned/);
  });
});

it('ships the small ready grader in under 5 MB, tied to a commit of its base, and does not download unasked', async () => {
  expect(statSync(shippedFile('ready-small')).size).toBeLessThan(5e6);
  expect((await readSavedModel(shippedFile('ready-small'))).base).toEqual({
    kind: 'hub',
    name: SMALL_BASE,
    revision: expect.stringMatching(/^[0-9a-f]{40}$/),
  });
  await expect(openModel('ready-small', noDownloads)).rejects.toThrow(/has not been downloaded/);
});
