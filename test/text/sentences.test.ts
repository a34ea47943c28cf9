import fc from 'fast-check';
import { expect, test } from 'vitest';
import { splitSentences } from '../../src/text/sentences';

test.each([
  [['It rises.', 'Why?', 'It is light!']],
  [['Dr. Lee measured 3.5 V, e.g. Across it (see Fig. 2).', 'It fell.']],
  [['J. J. Thomson and John B. Watson agreed.', 'Others did not.']],
  [['Smith et al. (2004) used salt, sand, etc. in water.', 'It worked.']],
  [['The gap is at bulb A.', 'Bulb B is off.', 'It reads 1.5 V.', 'Current stops.']],
  [['it is lighter.', 'so it floats']],
  [['The answer is no.', 'Wood floats.']],
  [['1. Heat it.', '2. Stir it.']],
  [['"Why?" she asked.', 'No one knew.']],
  [['水蒸发了。', '盐留下了。']],
])('%j', (sentences) => {
  expect(splitSentences(sentences.join(' '))).toEqual(sentences);
});

test('a line break ends a sentence, and only white space is ever lost', () => {
  expect(splitSentences('it floats\nit is light\n\n')).toEqual(['it floats', 'it is light']);
  const pieces = fc.array(fc.constantFrom('Dr.', 'A.', 'it', 'The', '.', '?', ' ', ' ', '\n', '1.', '😀'));
  const bare = (texts: string[]) => texts.join('').replace(/\s/g, '');
  fc.assert(fc.property(pieces, (parts) => bare(splitSentences(parts.join(''))) === bare(parts)));
});
