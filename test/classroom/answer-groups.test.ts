import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ConflictFinder } from '../../src/classroom/review/conflicts';
import { groupAnswers } from '../../src/grading/identical/groups';
import { termsOf } from '../../src/grading/identical/terms';
import type { Mark } from '../../src/grading/types';

const question = { id: 'salt', text: 'Where did the water go?', references: ['The water evaporated, leaving salt.'] };
const groupsOf = (texts: string[]) => groupAnswers(texts, termsOf(question, texts));

describe('groups', () => {
  it.each([
    ['The water evaporated.', 'water  EVAPORATES', 'Because the water evaperated!', 'I think the water evaporated'],
    ['It does not dissolve', "it doesn't dissolve", 'it doesnt disolve', 'Does not dissolve.'],
    ["It can't float", 'It cannot float', 'it cant float'],
    ['We used a magnet', "we're using a magnet", 'Use a magnet'],
    ['There are two bulbs', '2 bulbs', 'there is 2 bulbs.'],
    ['A magnet attracts iron', 'the magnet attracts the iron'],
    ["Kate's is heavier", 'Kates is heavier'],
    ['5 mW', '5mW.'],
    ['Yes', 'YES!', 'yes.'],
    ['No', 'no', 'NO.'],
    ['El agua se evaporó', 'el agua se evaporo\u0301.'],
  ])('join %j with its rewordings', (...texts) => {
    expect(groupsOf(texts)).toHaveLength(1);
  });

  it('take an unbroken word of any length', () => {
    const strand = 'gattaca'.repeat(30_000);
    expect(groupsOf([strand, strand, `${strand}a`])).toEqual([[0, 1], [2]]);
  });

  const APART = [
    ['it floats', 'it does not float', 'it never floats', 'it hardly floats', 'it fails to float', 'nothing floats'],
    ['they mix', 'they dont mix', 'they no longer mix', 'they might mix'],
    ['it is soluble', 'it is insoluble', 'it is non-soluble', 'it is nonsoluble', 'it is unsoluble'],
    ['typical', 'atypical', 'a symmetric', 'asymmetric', 'harmful', 'harmless'],
    ['A is hot and B is not', 'A is not and B is hot'],
    ['es schwimmt', 'es schwimmt nicht', '水会蒸发然后留下盐', '水不会蒸发然后留下盐'],
    ['5', '-5', '.5', '0.5', '5.5', '55', '5%', '$5', '5!', "5'", '5"', '5 in', 'six', 'fifty', 'five hundred'],
    ['1/2', '2/1', '1:2', '1.2', '1,2', '1-2', '12', '1 2', '½', 'a half', 'a third'],
    ['10²', '102', '10^2', '10³', '10^-2'],
    ['5 m', '5 M', '5 mm', '5 km', '5 mW', '5 MW', '5 m/s', '5 ms', '5 grams', '5 kilograms', '5 °C', '5 °F'],
    ['x > 3', 'x < 3', 'x >= 3', 'x = 3', 'x != 3', '(2+3)*4', '2+3*4', "f'(x)", 'f(x)', 'Na+', 'Na', 'Na-'],
    ['AA', 'Aa', 'aa', 'AABB', 'AaBb', 'aabb', 'Co', 'CO'],
    ['it increases', 'it decreases', 'it goes up', 'it goes down', 'it is on', 'it is off', 'more', 'less'],
    ['hypertonic', 'hypotonic', 'absorbed', 'adsorbed', 'nitrates', 'nitrites', 'alkanes', 'alkenes'],
    ['microscopic', 'macroscopic', 'afferent', 'efferent', 'exothermic', 'endothermic', 'chloride', 'chlorine'],
    ['an organ', 'an organism', 'organic', 'positive', 'position', 'a plan', 'a plane', 'insulator', 'insulation'],
    ["she's attacked", 'she was attacked', 'Marie', 'Mary'],
    ['heat flows to the ice', 'heat flows from the ice'],
    ['A pulls B', 'B pulls A', 'A is pulled by B', 'B is pulled by A', 'it pulls them', 'they pull it'],
    ['the fox hunts', 'the fox is hunted', 'the moon orbits the earth', 'the earth orbits the moon'],
    ['it rains because it is cold', 'it rains so it is cold', 'it is cold because it rains'],
    ['A and B', 'A or B', 'B', 'A', 'is', 'are', 'it will', 'it was', '?', '!'],
  ];

  it.each(APART)('keep %j apart from its near misses', (...texts) => {
    expect(groupsOf(texts)).toEqual(texts.map((_, place) => [place]));
  });

  it('keep them apart inside a long answer, whatever else is in the class', () => {
    const inLong = (text: string) => `We left the dish standing in the sun all day, and saw: ${text} as we had guessed`;
    const twoOfASet = fc.constantFrom(...APART.slice(0, -1)).chain((texts) =>
      fc.shuffledSubarray(
        texts.filter((text) => text !== '5 in'),
        { minLength: 2, maxLength: 2 },
      ),
    );
    fc.assert(
      fc.property(twoOfASet, fc.subarray(APART.flat(), { maxLength: 10 }), (pair, others) => {
        const groups = groupsOf([...pair, ...others].map(inLong));
        expect(groups.find((group) => group.includes(0))).not.toContain(1);
      }),
      { seed: 1, numRuns: 200 },
    );
  });

  it('do not join opposites through an answer that has neither word', () => {
    const groups = groupsOf(['heat flows ice', 'heat flows ice', 'heat flows to ice', 'heat flows from ice']);
    expect(groups).toEqual([[0, 1, 2], [3]]);
  });

  it('put the commonest text first', () => {
    expect(groupsOf(['it evaperated', 'Evaporated.', 'It evaporated.', 'It evaporated.'])[0][0]).toBe(2);
  });

  it('hold every answer once, and copies together', () => {
    fc.assert(
      fc.property(fc.array(fc.string({ unit: 'grapheme', minLength: 1 })), (texts) => {
        const groups = groupsOf([...texts, ...texts]);
        expect(groups.flat().sort((a, b) => a - b)).toEqual([...[...texts, ...texts].keys()]);
        for (const group of groups) expect(group).toContain((group[0] + texts.length) % (2 * texts.length));
      }),
      { seed: 1, numRuns: 50 },
    );
  });

  it('sort 10,000 answers', () => {
    const texts = Array.from({ length: 10_000 }, (_, place) => `${place % 2 ? 'It weighs' : 'weighs'} ${place >> 2} g`);
    expect(groupsOf(texts).map(({ length }) => length)).toEqual(new Array(2500).fill(4));
  });
});

describe('conflicts', () => {
  const conflictsOf = (...answers: [string, Mark?][]) =>
    new ConflictFinder(
      termsOf(
        question,
        answers.map(([text]) => text),
      ),
      question.references,
    ).find(answers.map(([, mark]) => mark));

  it('pair the odd one out with the usual mark', () => {
    expect(
      conflictsOf(['It dried', 'incorrect'], ['it dried.', 'partial'], ['dried', 'partial'], ['It dried']),
    ).toEqual([[1, 0]]);
  });

  it.each([
    ['The sun slowly dried the dish', 1],
    ['The sun never dried the dish', 0],
    ['The sun dried the dish twice', 0],
    ['The sun dried the salt dish', 0],
    ['The dish dried the sun', 0],
    ['The sun wetted the dish', 0],
  ])('with %j number %i', (text, count) => {
    expect(conflictsOf(['The sun dried the dish', 'partial'], [text, 'correct'])).toHaveLength(count);
  });
});
