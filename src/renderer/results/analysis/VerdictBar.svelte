<script lang="ts">
  import type { QuestionAnalysis } from '../../../api/types';
  import { whole } from '../../shared/format';

  let { verdicts, waiting }: { verdicts: QuestionAnalysis['verdicts']; waiting: number } = $props();

  const parts = $derived(
    [
      { count: verdicts.correct, word: 'correct', colour: 'good' },
      { count: verdicts.partial, word: 'partial', colour: 'series-1' },
      { count: verdicts.incorrect, word: 'incorrect', colour: 'series-2' },
      { count: verdicts.blank, word: 'blank', colour: 'line-strong' },
      { count: waiting, word: 'to mark', colour: 'sunken' },
    ].filter(({ count }) => count > 0),
  );
</script>

<div class="bar" aria-hidden="true">
  {#each parts as { count, word, colour } (word)}
    <span style:flex-grow={count} style:background="var(--{colour})"></span>
  {/each}
</div>
<ul class="muted tiny">
  {#each parts as { count, word, colour } (word)}
    <li><span class="key" style:background="var(--{colour})"></span>{whole(count)} {word}</li>
  {/each}
</ul>

<style>
  .bar {
    display: flex;
    gap: 1px;
    height: 0.5rem;
    margin-block: 0.35rem;
    overflow: hidden;
    border-radius: 1rem;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.6rem;
    white-space: nowrap;
  }
  .key {
    display: inline-block;
    width: 0.5rem;
    height: 0.5rem;
    margin-right: 0.25rem;
    border-radius: 50%;
  }
</style>
