import { SvelteSet } from 'svelte/reactivity';
import { detailOf, explainError } from './format';

export interface Toast {
  tone: 'good' | 'danger';
  message: string;
  /** For a report of a bug. It is folded away. */
  detail?: string;
  action?: { label: string; run: () => void };
}

const SUCCESS_SHOWN_MS = 8000;
/** A failure that came with a change of screen has not been read yet. */
const FAILURE_READ_MS = 2000;
const MOST_SHOWN = 3;

export const toasts = new SvelteSet<Toast>();

let failedAt = 0;

function dismiss(isStale: (toast: Toast) => boolean): void {
  for (const toast of toasts) if (isStale(toast)) toasts.delete(toast);
}

/** A failure stays until it is dismissed, another takes its place, or the user leaves the screen. */
export function showToast(toast: Toast): void {
  dismiss(({ tone, message }) => message === toast.message || (tone === 'danger' && toast.tone === 'danger'));
  const [oldest] = [...toasts].filter(({ tone }) => tone === 'good');
  if (toasts.size >= MOST_SHOWN) toasts.delete(oldest);
  toasts.add(toast);
  if (toast.tone === 'good') setTimeout(() => toasts.delete(toast), SUCCESS_SHOWN_MS);
  else failedAt = Date.now();
}

export function dismissReadFailures(): void {
  if (Date.now() - failedAt >= FAILURE_READ_MS) dismiss(({ tone }) => tone === 'danger');
}

/** Runs an action of the user's, and tells them if it fails. */
export async function attempt(action: () => unknown): Promise<void> {
  try {
    await action();
  } catch (error) {
    showToast({ tone: 'danger', message: explainError(error), detail: detailOf(error) });
  }
}
