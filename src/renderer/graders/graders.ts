import type { GraderSummary } from '../../api/types';
import { api } from '../connection';
import { dateTime } from '../shared/format';
import { workspace } from '../shared/workspace.svelte';

export const READY = 'ready';
export const READY_SMALL = 'ready-small';
export const READY_MULTILINGUAL = 'ready-multilingual';

export function describeGrader({ id, createdAt }: GraderSummary): string {
  if (createdAt !== null) return `Trained on your marks, ${dateTime(createdAt)}.`;
  return id !== 'word-overlap'
    ? 'A language model that has learned to mark short science answers in English.'
    : 'Compares an answer’s words with the reference’s. It does not understand them.';
}

export async function switchTo(id: string): Promise<void> {
  await api.graders.choose({ id });
  await workspace.refresh();
}
