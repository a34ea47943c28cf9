<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import { navigate, type Route } from '../shared/navigation.svelte';
  import { attempt } from '../shared/toasts.svelte';
  import Spinner from './Spinner.svelte';

  interface Props extends Omit<HTMLButtonAttributes, 'onclick'> {
    variant?: 'primary' | 'secondary' | 'quiet' | 'danger';
    size?: 'small' | 'medium' | 'large';
    icon?: LucideIcon;
    /** Names the button where its text is missing or needs context. */
    label?: string;
    /** While its promise is pending the button is busy, and a failure is shown to the user. */
    onclick?: () => unknown;
    /** The screen that it opens, for a button that does nothing else. */
    to?: Route;
  }

  let { variant = 'secondary', size = 'medium', icon: Icon, label, onclick, to, children, ...rest }: Props = $props();
  let busy = $state(false);

  async function click(): Promise<void> {
    if (to) return navigate(to);
    if (busy || !onclick) return;
    busy = true;
    await attempt(onclick);
    busy = false;
  }
</script>

<button
  type="button"
  class={[variant, size, { square: !children }]}
  aria-label={label}
  aria-busy={busy}
  title={label}
  onclick={click}
  {...rest}
>
  {#if busy}<Spinner />{:else if Icon}<Icon size={16} />{/if}
  {@render children?.()}
</button>

<style>
  button {
    --height: var(--control-height);
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 0.4rem;
    height: var(--height);
    padding: 0 0.8rem;
    border: 1px solid transparent;
    border-radius: var(--radius);
    font-size: 0.875rem;
    font-weight: 550;
    white-space: nowrap;
  }
  .small {
    --height: 1.875rem;
    padding: 0 0.6rem;
    font-size: var(--font-small);
  }
  .large {
    --height: 2.5rem;
    padding: 0 1.1rem;
  }
  .square {
    width: var(--height);
    padding: 0;
  }
  .primary {
    background: var(--accent-fill);
    color: white;
  }
  .primary:hover:enabled {
    background: var(--accent-fill-hover);
  }
  .danger {
    background: var(--danger-fill);
    color: white;
  }
  .secondary {
    border-color: var(--line-strong);
    background: var(--surface);
    box-shadow: var(--shadow);
    color: var(--text);
  }
  .secondary:hover:enabled {
    background: var(--sunken);
  }
  .quiet {
    color: var(--muted);
  }
  .quiet:hover:enabled {
    background: var(--hover);
    color: var(--text);
  }
</style>
