<!-- A card that is collapsed until its title is clicked. -->
<script lang="ts">
  import { ChevronRight } from '@lucide/svelte';
  import type { Snippet } from 'svelte';
  import Card from './Card.svelte';

  let { title, description, children }: { title: string; description?: string; children: Snippet } = $props();
</script>

<Card flush>
  <details>
    <summary class="row">
      <span class="arrow muted"><ChevronRight size={16} /></span><strong>{title}</strong><span class="muted small">
        {description}
      </span>
    </summary>
    <div class="stack">{@render children()}</div>
  </details>
</Card>

<style>
  summary {
    gap: 0 0.5rem;
    padding: 0.75rem 1rem;
    border-radius: var(--radius-large);
  }
  .arrow {
    display: flex;
  }
  [open] .arrow {
    rotate: 90deg;
  }
  .stack {
    padding: 0 1.25rem 1.25rem;
    overflow-wrap: anywhere;
  }
</style>
