<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';
  import type { Snippet } from 'svelte';

  interface Props {
    icon: LucideIcon;
    title: string;
    text: string;
    children?: Snippet;
  }

  let { icon: Icon, title, text, children }: Props = $props();
</script>

<div class="empty">
  <span class="icon"><Icon size={22} /></span>
  <h2>{title}</h2>
  <p class="muted">{text}</p>
  {#if children}<div class="row">{@render children()}</div>{/if}
</div>

<style>
  .empty {
    display: grid;
    justify-items: center;
    gap: 0.25rem;
    padding: 2.5rem 1.5rem;
    border: 1px dashed var(--line-strong);
    border-radius: var(--radius-large);
    text-align: center;
  }
  .icon {
    display: flex;
    margin-bottom: 0.5rem;
    padding: 0.7rem;
    border-radius: var(--radius-large);
    background: var(--accent-soft);
    color: var(--accent);
  }
  p {
    max-width: 32rem;
    text-wrap: balance;
  }
  .row {
    justify-content: center;
    margin-top: 0.9rem;
  }
</style>
