<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    text: string;
    sketch: Snippet;
    children: Snippet;
  }

  let { title, text, sketch, children }: Props = $props();
</script>

<section class="panel" aria-label={title}>
  <svg viewBox="0 0 400 140" aria-hidden="true">{@render sketch()}</svg>
  <div class="words">
    <h2>{title}</h2>
    <p class="muted">{text}</p>
  </div>
  <div class="row">{@render children()}</div>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    overflow: hidden;
  }
  svg {
    width: 100%;
    height: clamp(7rem, 22vh, 11rem);
    padding: 1.25rem 1.5rem;
    border-bottom: 1px solid var(--line);
    background: linear-gradient(var(--surface), var(--sunken));
  }
  .words {
    flex: 1;
    padding: 1.25rem 1.5rem;
  }
  h2 {
    margin-bottom: 0.3rem;
    font-size: 1.1875rem;
    letter-spacing: -0.015em;
  }
  .row {
    padding: 0 1.5rem 1.5rem;
  }
</style>
