<!-- In a flush card: some work, how much of it is left, and the button that opens it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { name, detail, standing, children }: { name: string; detail: string; standing: string; children: Snippet } =
    $props();
</script>

<li class="card-row row">
  <p class="wraps"><strong>{name}</strong> <span class="muted small">{detail}</span></p>
  <span class="small">{standing}</span>
  {@render children()}
</li>

<style>
  li {
    column-gap: 1rem;
  }
  p {
    flex: 1 1 14rem;
  }
  strong {
    margin-right: 0.5rem;
  }
</style>
