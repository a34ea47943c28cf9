<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title?: string;
    description?: string;
    /** Lets a table or list run to the edges. */
    flush?: boolean;
    actions?: Snippet;
    children: Snippet;
  }

  let { title, description, flush = false, actions, children }: Props = $props();
</script>

<section class="panel" aria-label={title}>
  {#if title}
    <header>
      <div class="heading">
        <h2>{title}</h2>
        {#if description}<p class="muted small">{description}</p>{/if}
      </div>
      {#if actions}<div class="row">{@render actions()}</div>{/if}
    </header>
  {/if}
  <div class={flush ? 'flush' : 'body stack'}>{@render children()}</div>
</section>

<style>
  section {
    min-width: 0;
  }
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: 0.5rem 1rem;
    padding: 1rem 1.25rem 0.75rem;
  }
  .heading {
    flex: 1 1 11rem;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .body {
    padding: 1.25rem;
  }
  header + .body {
    padding-top: 0;
  }
</style>
