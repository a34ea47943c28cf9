<script lang="ts">
  import type { Passage } from '../../api/types';

  let { passages }: { passages: Passage[] } = $props();

  let expanded = $state(false);

  const sourceOf = ({ textbook, heading, page }: Passage): string =>
    [textbook, heading, page !== null && `page ${page}`].filter(Boolean).join(', ');
</script>

{#if passages.length > 0}
  <section class="small" aria-label="Textbook">
    {#each passages.slice(0, expanded ? undefined : 1) as passage, index (index)}
      <div class="source apart">
        <h3>{sourceOf(passage)}</h3>
        {#if index === 0}
          <button class="link" aria-expanded={expanded} onclick={() => (expanded = !expanded)}>
            {expanded ? 'Less' : 'More'}
          </button>
        {/if}
      </div>
      <p class={{ clamp: !expanded }} dir="auto">{passage.text}</p>
    {/each}
  </section>
{/if}

<style>
  .source {
    align-items: baseline;
  }
  p + .source {
    margin-top: 0.5rem;
  }
  button {
    flex: none;
  }
</style>
