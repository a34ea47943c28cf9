import { describe, expect, it } from 'vitest';
import { nest, unnest } from '../../src/engine/arrays';
import { openDevice } from '../../src/engine/devices';
import type { Computation } from '../../src/engine/program';
import { adapt } from '../../src/grading/adaptation/adapt';
import { pairBatch } from '../../src/grading/bert/batches';
import { classify, encode, predictWords } from '../../src/grading/bert/network';
import { openModel } from '../../src/grading/models/open-model';
import { adaptationSettings } from '../../src/grading/settings';
import { readTextbook } from '../../src/grading/textbook/read-textbook';
import transformers from '../fixtures/transformers-outputs.json';
import { runOnce } from '../support/eager';
import { hasModel, realStore } from '../support/real-models';
import { dataPath, hasData } from '../support/requirements';

const MINILM = 'sentence-transformers/all-MiniLM-L6-v2';
const DOWNLOADING = { timeout: 600_000 };

describe.each(transformers)('$name', ({ name, tokens, pairs }) => {
  it.runIf(hasModel(name))("gives transformers' token ids, and its outputs within 0.001", DOWNLOADING, async () => {
    const { config, tokenizer, weights } = (await openModel(name, realStore)).bert!;
    expect(tokens.map(([text]) => [text, tokenizer.ids(text as string)])).toEqual(tokens);

    const computation: Computation = (inputs, dropout) => {
      const given = unnest('weights', inputs);
      const [first, third] = encode(config, given, inputs, dropout).split(2);
      const head = (part: string) => given[`${part}.bias`] && { [part]: classify(config, given, first, part, dropout) };
      return {
        first,
        third,
        ...head('marks'),
        ...head('nextSentence'),
        ...(given['wordDecoder.bias'] && { words: predictWords(config, given, third) }),
      };
    };
    for (const { texts, ids, expected } of pairs) {
      const pair = tokenizer.pair(tokenizer.ids(texts[0]), tokenizer.ids(texts[1]));
      expect(pair.ids).toEqual(ids);
      const inputs = { ...nest('weights', weights), ...pairBatch([pair], 1, ids.length + 5, [[0, 2]]) };
      const outputs = await runOnce(await openDevice('cpu', 'large'), computation, inputs);
      for (const [output, values] of Object.entries(expected)) {
        const gaps = values.map((value, index) => Math.abs(value - outputs[output].data[index]));
        expect(Math.max(...gaps), output).toBeLessThan(1e-3);
      }
    }
  });
});

it.runIf(hasModel(MINILM) && hasData())(
  'adapting MiniLM on a textbook lowers the held-out loss',
  DOWNLOADING,
  async () => {
    const book = await readTextbook(dataPath('textbooks/electric-circuits-dc.md'));
    const text = { paragraphs: book.paragraphs.map((paragraph) => paragraph.text), answers: [] };
    const settings = adaptationSettings.parse({
      steps: 20,
      headSteps: 15,
      maxLength: 32,
      learningRate: 2e-4,
      stop: 'budget',
    });
    const { before, after } = (await adapt(await openModel(MINILM, realStore), text, settings)).report;
    expect(after.wordLoss).toBeLessThan(before.wordLoss - 0.1);
    expect(after.wordLoss + after.sentenceLoss).toBeLessThan(before.wordLoss + before.sentenceLoss);
  },
);
