import { describe, expect, it } from 'vitest';
import { coverageOf } from '../../src/classroom/review/coverage';
import { findPassages } from '../../src/classroom/review/passages';
import { drawSample, sampleAgreement } from '../../src/classroom/review/sample';

describe('coverage', () => {
  const missing = (reference: string, answer: string) =>
    coverageOf([reference], answer).flatMap(({ text, state }) => (state === 'missing' ? [text] : []));

  it.each([
    ['The water evaporated, leaving the salt.', 'evaporation of water', ['leaving', 'salt']],
    ['The water evaporated.', 'water evaperated', []],
    ['The current increases.', 'The current decreases.', ['increases']],
    ['Salt is soluble.', 'Salt is insoluble.', ['soluble']],
    ["It doesn't float.", 'It floats.', ["doesn't"]],
    ['It cannot float.', "It can't float.", []],
    ["It doesn't use a denser rock.", 'it doesnt, using dense rocks', []],
    ['It is -5 or 1/2.', '5, 1 or 2', ['-5', '1/2']],
    ['Two bulbs', '2 bulbs', []],
    ['Two bulbs', '', ['Two', 'bulbs']],
  ])('of %j by %j lacks %j', (reference, answer, words) => {
    expect(missing(reference, answer)).toEqual(words);
  });

  it('is of the closest reference, whole', () => {
    const references = ['The water evaporated.', ' Boil <b>it</b>\naway — at 100 °C!'];
    expect(
      coverageOf(references, 'boil it away')
        .map(({ text }) => text)
        .join(''),
    ).toBe(references[1]);
    expect(coverageOf([], 'boil it away')).toEqual([]);
  });
});

describe('passages', () => {
  const paragraphs = [
    ['Mixtures', 'Water is the commonest liquid, and water is found in every cell.'],
    ['Evaporation', 'When salt water is left in the sun, the water turns to vapour and the salt stays.'],
    ['Magnets', 'A magnet attracts iron, and so can separate it from sand.'],
  ].map(([heading, text], page) => ({ heading, headings: [heading], text, page, textbook: 'Science' }));
  const headingsFor = (query: string) => findPassages(query, paragraphs, 3).map(({ heading }) => heading);

  it('are those that bear on the question, and not those that share a word with it', () => {
    expect(headingsFor('How do you get the salt out of water? The water evaporates.')).toEqual(['Evaporation']);
    expect(headingsFor('Magnets')).toEqual(['Magnets']);
    expect(headingsFor('Why did the Roman empire build aqueducts for water?')).toEqual([]);
  });

  it('are none without a question or a book', () => {
    expect(headingsFor(' ')).toEqual([]);
    expect(findPassages('salt', [], 3)).toEqual([]);
  });
});

describe('the blind sample', () => {
  const suggestion = { mark: 'partial', confidence: 0.5, tooLong: false } as const;
  const idsFrom = (count: number, first = 0) =>
    drawSample(Object.fromEntries(Array.from({ length: count }, (_, id) => [first + id, suggestion]))).map(
      ({ answerId }) => answerId,
    );

  it('is a tenth, between 10 and 20, and cannot be drawn again for better luck', () => {
    expect([0, 4, 50, 150, 5000].map((count) => new Set(idsFrom(count)).size)).toEqual([0, 4, 10, 15, 20]);
    expect(idsFrom(150)).toEqual(idsFrom(150));
  });

  it('favours no place in the class', () => {
    const places = Array.from({ length: 400 }, (_, first) => idsFrom(20, first).map((id) => id - first)).flat();
    for (let place = 0; place < 20; place++)
      expect(Math.abs(places.filter((other) => other === place).length - 200)).toBeLessThan(40);
  });

  it("has Wilson's interval in a large class, and none when it is the whole class", () => {
    expect(sampleAgreement(9, 10, 1e9)).toMatchObject({
      low: expect.closeTo(0.5958, 3),
      high: expect.closeTo(0.9821, 3),
    });
    expect(sampleAgreement(10, 10, 1e9)).toMatchObject({ low: expect.closeTo(0.7225, 3), high: 1 });
    expect(sampleAgreement(3, 4, 4)).toMatchObject({ low: 0.75, high: 0.75 });
    expect(sampleAgreement(0, 1, 1)).toMatchObject({ low: 0, high: 0 });
  });

  it.each([
    [10, 15],
    [10, 60],
    [15, 150],
    [20, 1000],
  ])('of %i in %i holds the true agreement about 95 times in 100', (size, population) => {
    const ways = (of: number, chosen: number): number => (chosen === 0 ? 1 : (ways(of - 1, chosen - 1) * of) / chosen);
    let held = 0;
    for (let truth = 0; truth <= population; truth++) {
      for (let agreed = 0; agreed <= size; agreed++) {
        const { low, high } = sampleAgreement(agreed, size, population);
        if (low <= truth / population && truth / population <= high)
          held += (ways(truth, agreed) * ways(population - truth, size - agreed)) / ways(population, size);
      }
    }
    expect(held / (population + 1)).toBeGreaterThan(0.94);
    expect(held / (population + 1)).toBeLessThan(0.98);
  });
});
