// Decides which of an assignment's questions each question of a mark scheme is.
import { textKey } from '../../answers/cells';
import { Refusal } from '../../common/refusal';
import type { ClassQuestion } from '../types';
import type { SchemeChoices, SchemeQuestion } from './types';
import { wordingKeysOf } from './wording';

/** The ids of the questions with the same wording. */
export function placeByWording(
  scheme: readonly { text: string }[],
  stored: readonly ClassQuestion[],
): (number | null)[] {
  const keys = wordingKeysOf(stored);
  return wordingKeysOf(scheme).map((key) => (key === null ? null : (stored[keys.indexOf(key)]?.id ?? null)));
}

/** Headings such as "Q1" say nothing alone, but do where every heading of the two is the same, in the same order. */
export function placeScheme(
  scheme: readonly SchemeQuestion[],
  stored: readonly ClassQuestion[],
  chosen: SchemeChoices['places'] = {},
): (number | null)[] {
  const headingsOf = (questions: readonly { text: string; label: string }[]): string =>
    JSON.stringify(questions.map(({ text, label }) => textKey(text || label)));
  const found = headingsOf(scheme) === headingsOf(stored) ? stored.map(({ id }) => id) : placeByWording(scheme, stored);
  const chosenIds = Object.values(chosen).filter((id) => id !== null);
  if (new Set(chosenIds).size < chosenIds.length)
    throw new Refusal('Two questions of the mark scheme cannot go to the same question.');
  if (chosenIds.some((id) => !stored.some((question) => question.id === id)))
    throw new Refusal('That question is no longer in the assignment.');
  return found.map((id, position) => {
    if (position in chosen) return chosen[position];
    return id !== null && chosenIds.includes(id) ? null : id;
  });
}
