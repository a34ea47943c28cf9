<script lang="ts">
  import { CircleStop, Plus, X } from '@lucide/svelte';
  import { onDestroy } from 'svelte';
  import type { StudyView } from '../../api/types';
  import { countOf, unusedName } from '../../common/wording';
  import Button from '../components/Button.svelte';
  import Card from '../components/Card.svelte';
  import Dialog from '../components/Dialog.svelte';
  import Notice from '../components/Notice.svelte';
  import ProgressBar from '../components/ProgressBar.svelte';
  import { api } from '../connection';
  import { explainError } from '../shared/format';
  import { StoppableWork } from '../shared/stoppable-work.svelte';
  import FoldsButton from './FoldsButton.svelte';
  import { outsideArmOf, type OutsideRow } from './outside-rows';
  import PredictionFiles from './PredictionFiles.svelte';

  let { study, onchange }: { study: StudyView; onchange: () => void } = $props();

  const rows = $derived(study.draft.arms.filter(({ predictions }) => predictions));
  let adding = $state<OutsideRow>();
  let removing = $state<string>();
  let problem = $state<string>();
  const checking = new StoppableWork();
  onDestroy(checking.stop);

  function open(): void {
    const taken = study.draft.arms.map(({ label }) => label);
    problem = undefined;
    adding = { label: unusedName('My model', taken), files: [] };
  }

  function close(): void {
    checking.stop();
    adding = undefined;
  }

  async function add(row: OutsideRow): Promise<void> {
    problem = undefined;
    await checking
      .run(async (signal) => {
        await api.studies.addOutside({ id: study.id, arm: outsideArmOf(row) }, { signal });
        adding = undefined;
      })
      .catch((error) => (problem = explainError(error)));
    onchange();
  }

  async function remove(label: string): Promise<void> {
    await api.studies.removeOutside({ id: study.id, label });
    onchange();
  }
</script>

<Card
  title="Outside models"
  description="Predict this study's folds with your own code, and add its files as a row. No run is repeated."
>
  {#snippet actions()}<FoldsButton name={study.name} source={() => ({ id: study.id })} />{/snippet}
  {#each rows as { label, predictions = [] } (label)}
    <div class="row apart">
      <span class="wraps">
        {label} <span class="muted small">{countOf(predictions.length, 'set')} of predictions</span>
      </span>
      <Button variant="quiet" size="small" icon={X} label="Remove {label}" onclick={() => (removing = label)} />
    </div>
  {/each}
  <div><Button icon={Plus} onclick={open}>Add an outside row</Button></div>
</Card>

{#if adding}
  {const row = $derived(adding)}
  <Dialog title="Add an outside row" onclose={close}>
    <p class="muted">
      Each file has the columns <code>id</code>, from the folds, and <code>predicted</code>. Every scored test row needs
      a prediction.
    </p>
    <PredictionFiles bind:row={adding} kind={study.kind} sets={study.sets} />
    {#if problem}<Notice tone="danger">{problem}</Notice>{/if}
    {#if checking.fraction !== undefined}<ProgressBar fraction={null} label="Checking the predictions" />{/if}
    <div>
      {#if checking.fraction === undefined}
        <Button variant="primary" disabled={row.files.length === 0} onclick={() => void add(row)}>
          {rows.some(({ label }) => label === row.label.trim()) ? 'Check and replace the row' : 'Check and add the row'}
        </Button>
      {:else}
        <Button icon={CircleStop} onclick={checking.stop}>Stop</Button>
      {/if}
    </div>
  </Dialog>
{/if}

{#if removing !== undefined}
  {const label = $derived(removing)}
  <Dialog
    title="Remove {label}?"
    confirmLabel="Remove the row"
    destructive
    onconfirm={() => remove(label)}
    onclose={() => (removing = undefined)}
  >
    <p class="muted">The study's copy of its predictions goes too. Your own files stay.</p>
  </Dialog>
{/if}
