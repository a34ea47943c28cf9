<script lang="ts">
  import { Monitor, Moon, Sun } from '@lucide/svelte';
  import { attempt } from '../shared/toasts.svelte';
  import { workspace } from '../shared/workspace.svelte';

  const choices = [
    { theme: 'light', label: 'Light', icon: Sun },
    { theme: 'system', label: 'As the system', icon: Monitor },
    { theme: 'dark', label: 'Dark', icon: Moon },
  ] as const;
</script>

<div role="group" aria-label="Appearance">
  {#each choices as { theme, label, icon: Icon } (theme)}
    <button
      aria-label={label}
      title={label}
      aria-pressed={workspace.preferences.theme === theme}
      onclick={() => attempt(() => workspace.prefer({ theme }))}
    >
      <Icon size={15} />
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    width: fit-content;
    padding: 2px;
    border-radius: var(--radius);
    background: var(--hover);
  }
  button {
    display: flex;
    padding: 0.35rem 0.5rem;
    border-radius: 6px;
    color: var(--muted);
  }
  button[aria-pressed='true'] {
    background: var(--surface);
    box-shadow: 0 0 0 1px var(--line);
    color: var(--text);
  }
</style>
