<script lang="ts">
  import { Plus, X } from '@lucide/svelte';
  import { unusedName } from '../../common/wording';
  import Button from '../components/Button.svelte';
  import Card from '../components/Card.svelte';
  import FoldsButton from './FoldsButton.svelte';
  import type { StudyForm } from './form.svelte';
  import PredictionFiles from './PredictionFiles.svelte';

  let { form = $bindable() }: { form: StudyForm } = $props();

  function addRow(): void {
    const taken = form.outside.map(({ label }) => label);
    form.outside.push({ label: unusedName('My model', taken), files: [] });
  }
</script>

<Card
  title="Outside models"
  description="Predict the folds with your own code, and add its files as a row. You can also do that once the study has run."
>
  {#snippet actions()}<FoldsButton name={form.name} source={() => ({ draft: form.draftOfSplits() })} />{/snippet}
  {#each form.outside as row, index (row)}
    <div class="outside" role="group" aria-label="Outside row {index + 1}">
      <div class="stack"><PredictionFiles bind:row={form.outside[index]} kind={form.kind} sets={form.setNames} /></div>
      <Button
        variant="quiet"
        size="small"
        icon={X}
        label="Remove {row.label}"
        onclick={() => form.outside.splice(index, 1)}
      />
    </div>
  {/each}
  <div><Button icon={Plus} onclick={addRow}>Add an outside row</Button></div>
</Card>

<style>
  .outside {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: start;
    gap: 0.5rem;
    padding: 0.75rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
</style>
