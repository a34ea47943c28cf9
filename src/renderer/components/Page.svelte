<script lang="ts">
  import { ChevronLeft } from '@lucide/svelte';
  import type { Snippet } from 'svelte';
  import { navigate, type Route } from '../shared/navigation.svelte';

  interface Props {
    title: string;
    description?: string;
    back?: { label: string; to: Route };
    actions?: Snippet;
    children: Snippet;
  }

  let { title, description, back, actions, children }: Props = $props();
</script>

<svelte:head><title>{title} – Tracemark</title></svelte:head>

<div class="stack">
  <header>
    <div class="heading">
      {#if back}
        <button class="link back small" onclick={() => navigate(back.to)}><ChevronLeft size={14} />{back.label}</button>
      {/if}
      <h1>{title}</h1>
      {#if description}<p class="muted">{description}</p>{/if}
    </div>
    {#if actions}<div class="row">{@render actions()}</div>{/if}
  </header>
  {@render children()}
</div>

<style>
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: 0.75rem 1.5rem;
    margin-bottom: 0.25rem;
  }
  /* Buttons line up with a field, and not with its label. */
  .row {
    align-items: end;
  }
  .heading {
    flex: 1 1 10rem;
    min-width: min(100%, 10rem);
    overflow-wrap: anywhere;
  }
  .heading:has(p) {
    flex-basis: 20rem;
  }
  p {
    margin-top: 0.25rem;
  }
  .back {
    display: flex;
    align-items: center;
    margin: -0.5rem 0 0.25rem -0.2rem;
  }
</style>
