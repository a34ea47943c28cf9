<script lang="ts">
  import type { ChangeSummary, LineRange, Page } from '../../../api/types';
  import { attempt } from '../../shared/toasts.svelte';

  interface Props {
    summary: ChangeSummary;
    read: (page: { offset: number; limit: number }) => Promise<Page<LineRange>>;
  }

  let { summary, read }: Props = $props();

  const RANGES_AT_FIRST = 8;
  const RANGES_PER_REQUEST = 200;

  let ranges = $derived(summary.firstLines.slice(0, RANGES_AT_FIRST));

  async function showMore(): Promise<void> {
    const shown = ranges;
    ranges = [...shown, ...(await read({ offset: shown.length, limit: RANGES_PER_REQUEST })).items];
  }
</script>

<div class="wraps small">
  <span class="muted">{summary.file}:</span>
  {ranges.map(([first, last]) => (first === last ? first : `${first}–${last}`)).join(', ')}
  {#if ranges.length < summary.rangeCount}
    … <button class="link" onclick={() => attempt(showMore)}>Show more</button>
  {/if}
</div>
