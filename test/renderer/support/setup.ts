import { afterEach, vi } from 'vitest';
import { toasts } from '../../../src/renderer/shared/toasts.svelte';
import { pendingCalls } from './connection';

vi.mock('../../../src/renderer/connection', () => import('./connection'));
vi.mock('../../../src/renderer/marking/tab', () => ({ thisTab: Promise.resolve('test') }));

afterEach(() => {
  pendingCalls.clear();
  toasts.clear();
});
