<!-- How one student's result differs from what they were sent, and what to send again. -->
<script lang="ts">
  import type { StudentChange } from '../../api/types';
  import Badge from '../components/Badge.svelte';
  import { listOf } from '../shared/format';
  import { CHANNEL_WORDS, describeDetails, describeTotals } from './change-wording';

  let { change }: { change: StudentChange } = $props();
</script>

{#each change.differences as difference, place (place)}
  {const { isNew, after, outOfDate } = $derived(difference)}
  <div class="wraps">
    <p>
      <strong>{describeTotals(difference)}</strong>
      {#if isNew}<Badge tone="accent">New</Badge>{/if}
    </p>
    <ul>
      {#each describeDetails(difference) as line, place (place)}<li>{line}</li>{/each}
    </ul>
    <p class="muted">
      {isNew ? 'Send' : 'Send again'}{after.standing === 'unmarked' ? ' once it is marked' : ''}:
      {listOf(outOfDate.map(({ channel }) => CHANNEL_WORDS[channel]))}
    </p>
  </div>
{/each}
