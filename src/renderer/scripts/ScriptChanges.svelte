<!-- Says what this student has been sent, and whether it still holds. -->
<script lang="ts">
  import Button from '../components/Button.svelte';
  import Notice from '../components/Notice.svelte';
  import ChangeActions from '../exports/ChangeActions.svelte';
  import { CHANNEL_WORDS } from '../exports/change-wording';
  import Differences from '../exports/Differences.svelte';
  import { dateTime, listOf } from '../shared/format';
  import type { OpenScript } from './open-script.svelte';

  let { script }: { script: OpenScript } = $props();

  const { change, sent } = $derived(script.data);
  const { assignmentId } = $derived(script.ids);
</script>

{#if change}
  <Notice tone="warning" title="Changed since the last export">
    <div class="stack small">
      <Differences {change} />
      <div class="row">
        <Button size="small" to={{ screen: 'export', assignmentId }}>Export again</Button>
        <ChangeActions {assignmentId} changes={[change]} onchange={() => script.change()} />
      </div>
    </div>
  </Notice>
{:else if sent.length > 0}
  <Notice title="Exported, and up to date">
    Saved {listOf(sent.map(({ channel, sentAt }) => `${CHANNEL_WORDS[channel]} (${dateTime(sentAt)})`))}. A change to a
    mark takes a reason.
  </Notice>
{/if}

<style>
  .stack {
    gap: 0.5rem;
    margin-top: 0.25rem;
  }
</style>
