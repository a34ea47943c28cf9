import type { KindInfo, QuestionKind } from '../../api/types';
import { workspace } from '../shared/workspace.svelte';
import { settingsOf, valueText } from '../training/setting-rules';

export const WRITTEN: QuestionKind = { name: 'written' };

export const kindInfoOf = ({ name }: Pick<QuestionKind, 'name'>): KindInfo =>
  workspace.questionKinds.find(({ defaults }) => defaults.name === name) as KindInfo;

/** "Number · Tolerance (%): 2". Settings that are at their defaults are not named. */
export function describeKind(kind: QuestionKind = WRITTEN): string {
  const { title, settings } = kindInfoOf(kind);
  const changed = settingsOf(settings, kind).filter(({ schema, value }) => value !== schema.default);
  return [title, ...changed.map(({ schema, value }) => `${schema.title}: ${valueText(value)}`)].join(' · ');
}
