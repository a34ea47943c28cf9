<script lang="ts">
  import Button from '../components/Button.svelte';
  import Notice from '../components/Notice.svelte';
  import { workspace } from '../shared/workspace.svelte';
  import DownloadButton from './DownloadButton.svelte';
  import { switchTo } from './graders';

  const chosen = $derived(workspace.graders.find((grader) => grader.chosen));
  const current = $derived(workspace.currentGrader);
</script>

{#if chosen?.missing && current}
  {const { kind, name } = $derived(chosen.missing)}
  <Notice tone="warning" title="Suggestions come from “{current.name}”, not from your grader “{chosen.name}”">
    {kind === 'hub' ? `It needs the model ${name}, which is not on this computer.` : `Put its model back in ${name}.`}
    {#snippet actions()}
      <div class="row">
        {#if kind === 'hub'}
          <DownloadButton size="small" start={{ graderId: chosen.id }} model={name}>Download…</DownloadButton>
        {:else}
          <Button size="small" onclick={() => workspace.refresh()}>Look again</Button>
        {/if}
        <Button size="small" onclick={() => switchTo(current.id)}>Stay with “{current.name}”</Button>
      </div>
    {/snippet}
  </Notice>
{/if}
