import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { expandContractions } from '../../src/text/contractions';
import { stemOf } from '../../src/text/stem';
import { piecesOf, tokensOf } from '../../src/text/tokens';
import { wordsOf } from '../../src/text/words';

describe('the tokeniser', () => {
  it('gives words, numbers and single signs', () => {
    expect(tokensOf("Na+ isn't -1,000.5mW… 水")).toEqual(['Na', '+', 'isn', "'", 't', '-', '1,000.5', 'mW', '…', '水']);
  });

  it('joins what a reader sees as one word', () => {
    expect(piecesOf('It’s -1/2, not 3-4')).toEqual(['It’s', ' ', '-1/2', ', ', 'not', ' ', '3', '-', '4']);
  });

  it('loses nothing of a text that it cuts into pieces', () => {
    fc.assert(
      fc.property(fc.string({ unit: 'grapheme' }), (text) => piecesOf(text).join('') === text),
      { seed: 1 },
    );
  });

  it.each([
    ["It can't, won’t and DOESN'T", 'it ca not wo not and does not'],
    ["it's Kate's, they're cannot dont", 'it s kate s they re cannot dont'],
    ['-1/2 of 1,000.5mW, or .5 ﬁve 10²', '1 2 of 1,000.5 mw or 5 five 102'],
    ["l'e\u0301té 水", 'l été 水'],
  ])('splits %j as saved graders were trained to expect', (text, words) => {
    expect(wordsOf(text)).toEqual(words.split(' '));
  });
});

describe('contractions', () => {
  it.each([
    ["can't cant cannot won’t", 'can not can not can not will not'],
    ["It doesn't, it doesnt", 'It does not, it does not'],
    ["it's, I'm, we're, I've, they'll, he'd", 'it is, I am, we are, I have, they will, he would'],
  ])('in %j are written out', (text, inFull) => {
    expect(expandContractions(text)).toBe(inFull);
  });

  it.each(["Kate's", "f'd", "l'eau", 'an ant in a tent'])('are not seen in %j', (text) => {
    expect(expandContractions(text)).toBe(text);
  });
});

describe('the stemmer', () => {
  const stemsOf = (words: string) => new Set(words.split(' ').map(stemOf));

  it.each([
    'use uses used using',
    'evaporate evaporates evaporated evaporating',
    'move moves moved moving',
    'stop stops stopped stopping',
    'add adds added adding',
    'dry dries dried drying',
    'die dies died dying',
    'agree agrees agreed agreeing',
    'battery batteries',
    'box boxes',
    'mass masses',
  ])('gives one stem to %j', (words) => {
    expect(stemsOf(words).size).toBe(1);
  });

  it.each([
    'organ organism organic',
    'general generate generation generator',
    'universe university universal',
    'positive position',
    'insulator insulation',
    'hoping hopping',
    'plan plane',
    'not noting',
    'us used',
    'see seed',
    'ski sky',
    'marie mary',
    'energie energy',
    'ante ant',
    'ache ach',
  ])('keeps %j apart', (words) => {
    expect(stemsOf(words).size).toBe(words.split(' ').length);
  });

  it.each(['1300', '3.50', 'évaporée', 'größe', 'вода', 'gas', 'meiosis', 'string', 'speed'])('leaves %j', (word) => {
    expect(stemOf(word)).toBe(word);
  });
});
