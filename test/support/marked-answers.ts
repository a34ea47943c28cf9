import { Random } from '../../src/common/random';
import { openModel } from '../../src/grading/models/open-model';
import { type MarkedAnswer, MARKS } from '../../src/grading/types';
import { tinyBertFolder } from './tiny-bert';

export const noDownloads = { cacheFolder: 'no-such-folder' };

export const tinyModel = (family?: 'bert' | 'deberta-v2') => openModel(tinyBertFolder(family), noDownloads);

/** One word gives each answer's mark away, so that a tiny model can learn it. */
export function markedAnswers(count: number, seed = 1): MarkedAnswer[] {
  const random = new Random(seed);
  const filler = () => ['the', 'a', 'is', 'it', 'bulb', 'water', 'salt', 'light', 'path'][random.below(9)];
  return Array.from({ length: count }, (_, index) => {
    const mark = random.below(3);
    const number = index % 6;
    return {
      question: { id: `q${number}`, text: `why is it cold ${number}?`, references: [`metal conducts ${number}`] },
      domain: number < 3 ? 'heat' : 'circuits',
      text: [filler(), ['metal', 'heat', 'wood'][mark], filler(), filler()].join(' '),
      mark: MARKS[mark],
    };
  });
}

export const paragraphs = Array.from(
  { length: 24 },
  (_, index) => `Metal conducts heat ${index}. The wood is not cold. It is a closed path.`,
);
