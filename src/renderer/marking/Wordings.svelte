<!-- Each different text among some answers, with how many wrote it. -->
<script lang="ts">
  import { whole } from '../shared/format';
  import { wordingsOf } from './rows';
  import type { Answer } from './sheet.svelte';

  let { answers }: { answers: Answer[] } = $props();

  const WORDINGS_SHOWN = 30;

  const wordings = $derived(wordingsOf(answers));
</script>

<ul aria-label="What was written">
  {#each wordings.slice(0, WORDINGS_SHOWN) as [text, count], index (index)}
    <li>
      <p dir="auto">{text}</p>
      {#if count > 1}<span class="muted small">× {whole(count)}</span>{/if}
    </li>
  {/each}
</ul>
{#if wordings.length > WORDINGS_SHOWN}
  <p class="muted small">The list has {whole(wordings.length - WORDINGS_SHOWN)} more wordings.</p>
{/if}

<style>
  ul {
    /* Two lines, so that the reference under it stays put for most answers. */
    min-height: 4.4rem;
    padding: 0.6rem 0.8rem;
    border-radius: var(--radius);
    background: var(--sunken);
    font-size: 1.0625rem;
  }
  li {
    display: flex;
    align-items: baseline;
    gap: 0.75rem;
  }
  li + li {
    margin-top: 0.3rem;
    padding-top: 0.3rem;
    border-top: 1px solid var(--line);
  }
  li p {
    flex: 1;
    white-space: pre-wrap;
  }
  li span {
    white-space: nowrap;
  }
</style>
