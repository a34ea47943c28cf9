import type { SetupWords } from '../../api/types';
import { listOf } from '../shared/format';

export const PART_NAMES: Record<keyof SetupWords, string> = {
  kind: 'Kind',
  points: 'Points',
  references: 'References',
  rubric: 'Rubric',
  skills: 'Skills',
  rightOrWrong: 'Right or wrong',
  bonus: 'Bonus',
  comments: 'Comments',
};

export const partsIn = (parts: object): (keyof SetupWords)[] => Object.keys(parts) as (keyof SetupWords)[];

/** Such as "references, rubric and skills". */
export const namesOfParts = (parts: object): string =>
  listOf(
    partsIn(parts).map(
      (part) => PART_NAMES[part].toLowerCase() + (part === 'rightOrWrong' || part === 'bonus' ? ' policy' : ''),
    ),
  );
