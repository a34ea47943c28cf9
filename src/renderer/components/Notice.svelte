<script lang="ts">
  import { CircleAlert, Info, TriangleAlert } from '@lucide/svelte';
  import type { Snippet } from 'svelte';

  interface Props {
    tone?: 'info' | 'warning' | 'danger';
    title?: string;
    actions?: Snippet;
    children: Snippet;
  }

  let { tone = 'info', title, actions, children }: Props = $props();
  const Icon = $derived({ info: Info, warning: TriangleAlert, danger: CircleAlert }[tone]);
</script>

<div class={['notice', tone]} role={tone === 'danger' ? 'alert' : 'note'}>
  <span class="icon"><Icon size={16} /></span>
  <div class="text">
    {#if title}<strong>{title}</strong>{/if}
    <div>{@render children()}</div>
  </div>
  {@render actions?.()}
</div>

<style>
  .notice {
    --tone: var(--accent);
    display: flex;
    align-items: start;
    gap: 0.625rem;
    padding: 0.7rem 0.9rem;
    border: 1px solid color-mix(in srgb, var(--tone) 22%, transparent);
    border-radius: var(--radius);
    background: var(--accent-soft);
  }
  .warning {
    --tone: var(--warning);
    background: var(--warning-soft);
  }
  .danger {
    --tone: var(--danger);
    background: var(--danger-soft);
  }
  .icon {
    display: flex;
    margin-top: 0.16rem;
    color: var(--tone);
  }
  .text {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }
</style>
