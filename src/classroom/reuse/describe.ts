// Puts a set-up into words, so that a preview shows all that would be stored.
import type { z } from 'zod';
import { definitionOf, type QuestionKind } from '../../questions';
import type { KeyPoint } from '../types';
import type { Setup } from './setup';
import type { SetupWords } from './types';

function kindInWords({ name, ...settings }: QuestionKind): string {
  const { title, schema } = definitionOf(name);
  const shape: Record<string, z.ZodType> = schema.shape;
  const changed = Object.entries(settings)
    .filter(([key, value]) => value !== shape[key].safeParse(undefined).data)
    .map(
      ([key, value]) =>
        `${shape[key].meta()?.title ?? key}: ${value === true ? 'yes' : value === false ? 'no' : value}`,
    );
  return [title, ...changed].join(' · ');
}

export const keyPointInWords = ({ text, points, comment }: KeyPoint): string =>
  `${text} (${Math.abs(points)} ${Math.abs(points) === 1 ? 'point' : 'points'}${points < 0 ? ' off' : ''})${comment ? ` Comment: ${comment}` : ''}`;

export function setupInWords(setup: Partial<Setup>, comments: readonly string[] = []): SetupWords {
  const { kind, points, references, rubric, skills, rightOrWrong, bonus } = setup;
  const yesOrNo = (policy?: boolean): string[] => (policy === undefined ? [] : [policy ? 'Yes' : 'No']);
  const words: SetupWords = {
    kind: kind && [kindInWords(kind)],
    points: points === undefined ? [] : [String(points)],
    references,
    rubric: rubric?.map(keyPointInWords),
    skills,
    rightOrWrong: yesOrNo(rightOrWrong),
    bonus: yesOrNo(bonus),
    comments: [...comments],
  };
  return Object.fromEntries(Object.entries(words).filter(([, texts]) => texts?.length));
}
