<script lang="ts">
  import type { Snippet } from 'svelte';

  /** Holds what may be too long for its place. A keyboard can reach it and scroll it. */
  let { label, children }: { label: string; children: Snippet } = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div role="region" aria-label={label} tabindex="0" data-scrolls>{@render children()}</div>

<style>
  div {
    flex: 1 1 auto;
    min-width: 0;
    min-height: 0;
    max-height: var(--max-height, none);
    overflow-y: auto;
    outline-offset: -2px;
    overflow-wrap: anywhere;
  }
</style>
