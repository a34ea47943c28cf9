import { MediaQuery } from 'svelte/reactivity';
import { workspace } from './workspace.svelte';

export type Theme = 'light' | 'dark';

const systemIsDark = new MediaQuery('prefers-color-scheme: dark');

export function currentTheme(): Theme {
  const { theme } = workspace.preferences;
  if (theme !== 'system') return theme;
  return systemIsDark.current ? 'dark' : 'light';
}
