<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    tone?: 'neutral' | 'accent' | 'good' | 'warning' | 'danger';
    title?: string;
    children: Snippet;
  }

  let { tone = 'neutral', title, children }: Props = $props();
</script>

<span class={tone} {title}>{@render children()}</span>

<style>
  span {
    display: inline-flex;
    align-items: center;
    gap: 0.3rem;
    padding: 0.1rem 0.5rem;
    border-radius: 1rem;
    background: var(--sunken);
    color: var(--muted);
    font-size: var(--font-tiny);
    font-weight: 550;
    white-space: nowrap;
  }
  .accent {
    background: var(--accent-soft);
    color: var(--accent);
  }
  .good {
    background: var(--good-soft);
    color: var(--good);
  }
  .warning {
    background: var(--warning-soft);
    color: var(--warning);
  }
  .danger {
    background: var(--danger-soft);
    color: var(--danger);
  }
</style>
