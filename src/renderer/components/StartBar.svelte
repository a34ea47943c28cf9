<!-- The foot of a long form: what will happen, beside the button that starts it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Notice from './Notice.svelte';

  /** `problem` says why the form cannot be started, in place of the children. */
  let { problem, children, action }: { problem?: string; children: Snippet; action: Snippet } = $props();
</script>

<div class="start beside">
  <div class="plan">
    {#if problem}<Notice tone="danger">{problem}</Notice>{:else}{@render children()}{/if}
  </div>
  {@render action()}
</div>

<style>
  .start {
    position: sticky;
    bottom: 0.75rem;
    gap: 1rem;
    min-height: 4.25rem;
    padding: 0.6rem 0.9rem 0.6rem 1.25rem;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-large);
    background: var(--surface);
    box-shadow:
      0 0.75rem 0 0.1rem var(--page),
      0 -4px 16px #0000001a;
  }
  .plan {
    flex: 1;
    min-width: 0;
  }
  /* A field that takes the focus must not hide behind the bar. */
  :global(html):has(.start) {
    scroll-padding-bottom: 8rem;
  }
  @media (height < 30rem) {
    .start {
      position: static;
    }
  }
</style>
