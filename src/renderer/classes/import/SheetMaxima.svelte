<!-- What the questions of a sheet of points are out of. -->
<script lang="ts">
  import Button from '../../components/Button.svelte';
  import Card from '../../components/Card.svelte';
  import Notice from '../../components/Notice.svelte';
  import NumberField from '../../components/NumberField.svelte';
  import type { ClassImport, ClassPreview } from './class-import.svelte';

  let { work, shown }: { work: ClassImport; shown: ClassPreview } = $props();

  function readAsAnswers(): void {
    for (const { name, cells } of work.opened.value?.tables ?? []) {
      if (cells === 'points') work.readWith(name, { cells: 'answers' });
    }
  }

  /** An emptied box goes back to the maximum that will be used. */
  function setMaximum(label: string, input: HTMLInputElement, before: number | null): void {
    if (input.value && input.validity.valid) work.setMaximum(label, input.valueAsNumber);
    else input.value = String(before ?? '');
  }
</script>

{#if shown.sheet}
  {const { maxima, problem } = $derived(shown.sheet)}
  <Card title="A sheet of points" description="Each number becomes a mark. Check what the questions are out of.">
    {#snippet actions()}<Button size="small" onclick={readAsAnswers}>Read it as answers instead</Button>{/snippet}
    {#if problem}<Notice tone="danger">{problem}</Notice>{/if}
    <div class="fields" style:--field-width="8rem">
      {#each shown.questions as { inFiles, place }, position (position)}
        {#if inFiles && place !== 'left-out'}
          <NumberField
            label="{inFiles.label} is out of"
            min="0.01"
            max="1000000"
            value={maxima[position]}
            onchange={({ currentTarget }) => setMaximum(inFiles.label, currentTarget, maxima[position])}
          />
        {/if}
      {/each}
    </div>
  </Card>
{/if}
