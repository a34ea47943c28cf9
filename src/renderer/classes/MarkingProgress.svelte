<script lang="ts">
  import type { AnswerCounts } from '../../api/types';
  import ProgressBar from '../components/ProgressBar.svelte';
  import { whole } from '../shared/format';

  /** `of` names what is being marked. */
  let { counts, of }: { counts: AnswerCounts; of: string } = $props();
  const written = $derived(counts.marked + counts.unmarked);
</script>

<div>
  {#if written > 0}
    <p class="small">{whole(counts.marked)} of {whole(written)} marked</p>
    <ProgressBar fraction={counts.marked / written} label="Marking of {of}" />
  {:else}
    <p class="small muted">{counts.setAside ? 'Nothing to mark' : 'No written answers yet'}</p>
  {/if}
</div>

<style>
  div {
    display: grid;
    gap: 0.25rem;
    min-width: 9rem;
    font-variant-numeric: tabular-nums;
  }
</style>
