import { SvelteSet } from 'svelte/reactivity';
import { explainError } from './format';

export interface Toast {
  tone: 'good' | 'danger';
  message: string;
  /** Technical text for a bug report, shown collapsed. */
  detail?: string;
  action?: { label: string; run: () => void };
}

const SUCCESS_SHOWN_MS = 8000;
/** A failure newer than this survives a change of screen, since the user has had no time to read it. */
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

/** The technical text that `explainError` leaves out. */
function detailOf(error: unknown): string | undefined {
  if (!(error instanceof Error)) return String(error);
  if (error.name === 'AbortError') return undefined;
  return error.name === 'Error' ? (error as { data?: { detail?: string } }).data?.detail : String(error);
}

/** Runs an action of the user's, and tells them if it fails. */
export async function attempt(action: () => unknown): Promise<void> {
  try {
    await action();
  } catch (error) {
    showToast({ tone: 'danger', message: explainError(error), detail: detailOf(error) });
  }
}
