<!-- Asks for a reason when one is needed, and keeps it in sight for as long as changes will get it. -->
<script lang="ts">
  import { X } from '@lucide/svelte';
  import Button from '../components/Button.svelte';
  import ReasonDialog from './ReasonDialog.svelte';
  import type { Reasons } from './reasons.svelte';

  let { reasons }: { reasons: Reasons } = $props();

  $effect(() => {
    const shown = reasons;
    return () => shown.close();
  });
</script>

{#if reasons.current}
  <div class="beside small" role="note" aria-label="Reason for changes">
    <p class="truncate" title={reasons.current}>
      Changes to exported marks get the reason <strong><bdi>{reasons.current}</bdi></strong>
    </p>
    <Button size="small" variant="quiet" icon={X} onclick={() => (reasons.current = '')}>Ask again</Button>
  </div>
{/if}
<!-- The browser tells of a closing late, when the next change may be asking already. -->
{#each reasons.answer ? [reasons.answer] : [] as answer (answer)}
  <ReasonDialog
    explanation="This has been exported. The reason also goes with your next changes here, and stays in sight meanwhile."
    confirmLabel="Make the change"
    onconfirm={answer}
    onclose={() => answer()}
  />
{/each}

<style>
  div {
    padding-left: 0.75rem;
    border-radius: var(--radius);
    background: var(--warning-soft);
  }
  p {
    flex: 1;
  }
</style>
