<script lang="ts">
  import type { Snippet } from 'svelte';

  let { title, actions, children }: { title: string; actions: Snippet; children: Snippet } = $props();
</script>

<div role="group" aria-label={title}>
  <div class="row">
    <h3>{title}</h3>
    {@render actions()}
  </div>
  {@render children()}
</div>

<style>
  h3 {
    flex: 1 1 16rem;
  }
  div :global(.check) {
    display: flex;
    overflow-wrap: anywhere;
  }
</style>
