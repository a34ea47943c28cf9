import { READY, READY_MULTILINGUAL } from '../../src/grading/models/bases';

/** The languages that the multilingual base was trained to infer in, and that the detector knows. It calls Indonesian `ms`. */
const MANY_LANGUAGES = 'en ar bn de es fa fr he hi it ja ko mr ms nl pl pt ru sv ta tr uk ur vi zh'.split(' ');

/** What can be measured of an answer that is in another language than its reference. */
const ACROSS_LANGUAGES = ['questionCopied', 'referenceLength', 'unaskedLength', 'numbersMissing'];
const WITHIN_A_LANGUAGE = [
  'referenceCovered',
  'unaskedCovered',
  'pairsCovered',
  'answerInReference',
  'answerInQuestion',
  'referenceLetters',
  'questionLetters',
  'answerLength',
  'bareList',
  'negationDiffers',
];

/** The ready graders whose base stays frozen. docs/ready-grader.md says how these settings were chosen. */
export const RECIPES = {
  [READY]: {
    base: { name: 'MoritzLaurer/deberta-v3-large-zeroshot-v2.0', revision: 'cf44676c28ba7312e5c5f8f8d2c22b3e0c9cdae2' },
    languages: ['en'],
    settings: { layers: 20, sharedLayers: 12, overlap: [...ACROSS_LANGUAGES, ...WITHIN_A_LANGUAGE] },
  },
  [READY_MULTILINGUAL]: {
    base: {
      name: 'MoritzLaurer/mDeBERTa-v3-base-xnli-multilingual-nli-2mil7',
      revision: 'b5113eb38ab63efdd7f280f8c144ea8b13f978ce',
    },
    languages: MANY_LANGUAGES,
    settings: { layers: 11, sharedLayers: 6, overlap: ACROSS_LANGUAGES },
  },
};
