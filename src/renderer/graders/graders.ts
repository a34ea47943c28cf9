import type { GraderSummary, ModelDownloadJob } from '../../api/types';
import { api } from '../connection';
import { dateTime } from '../shared/format';
import { workspace } from '../shared/workspace.svelte';

export const READY = 'ready';
export const READY_SMALL = 'ready-small';
export const READY_MULTILINGUAL = 'ready-multilingual';
export const WORD_OVERLAP = 'word-overlap';

const DESCRIPTIONS: Record<string, string> = {
  [READY]: 'The best suggestions for answers in English. It reads the question too.',
  [READY_SMALL]: 'Quicker, and wrong more often. For answers in English. You can train it on your own marks.',
  [READY_MULTILINGUAL]:
    'For answers in other languages. Once downloaded, it takes those that the current grader cannot read.',
  [WORD_OVERLAP]: 'Compares an answer’s words with the reference’s. It does not understand them.',
};

export function describeGrader({ id, createdAt }: GraderSummary): string {
  return createdAt === null ? DESCRIPTIONS[id] : `Trained on your marks, ${dateTime(createdAt)}.`;
}

export const graderWithId = (id: string): GraderSummary | undefined =>
  workspace.graders.find((grader) => grader.id === id);

/** A download never takes the place of a grader that the user has trained and chosen. */
export const hasChosenOwnGrader = (): boolean =>
  workspace.graders.some(({ chosen, createdAt }) => chosen && createdAt !== null);

/** The download of the grader's base, while that is under way or has stopped short. */
export const downloadOf = ({ missing }: GraderSummary): ModelDownloadJob | undefined =>
  workspace.jobs
    .filter((job) => job.kind === 'model-download')
    .find(({ model, state }) => model.name === missing?.name && state !== 'done');

export async function switchTo(id: string): Promise<void> {
  await api.graders.choose({ id });
  await workspace.refresh();
}

export async function answerOffer(): Promise<void> {
  await api.graders.answerOffer();
  await workspace.refresh();
}
