import { SvelteSet } from 'svelte/reactivity';
import { messageOf } from './format';

export interface Toast {
  tone: 'good' | 'danger';
  message: string;
  action?: { label: string; run: () => void };
}

const SUCCESS_SHOWN_MS = 8000;

export const toasts = new SvelteSet<Toast>();

/** Failures stay until they are dismissed. */
export function showToast(toast: Toast): void {
  toasts.add(toast);
  if (toast.tone === 'good') setTimeout(() => toasts.delete(toast), SUCCESS_SHOWN_MS);
}

/** Runs an action of the user's, and tells them if it fails. */
export async function attempt(action: () => unknown): Promise<void> {
  try {
    await action();
  } catch (error) {
    showToast({ tone: 'danger', message: messageOf(error) });
  }
}
