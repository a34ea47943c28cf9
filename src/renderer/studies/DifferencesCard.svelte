<script lang="ts">
  import { CircleStop, Scale } from '@lucide/svelte';
  import { onDestroy } from 'svelte';
  import type { Differences, StudyView } from '../../api/types';
  import SaveButtons from '../charts/SaveButtons.svelte';
  import Button from '../components/Button.svelte';
  import Card from '../components/Card.svelte';
  import ProgressBar from '../components/ProgressBar.svelte';
  import Select from '../components/Select.svelte';
  import { api } from '../connection';
  import type { Choice } from '../shared/choices';
  import { StoppableWork } from '../shared/stoppable-work.svelte';
  import { attempt } from '../shared/toasts.svelte';
  import JournalTable from './JournalTable.svelte';
  import { tableSavers } from './save-study';

  let { study }: { study: StudyView } = $props();

  const choices = $derived.by(() => {
    const { arms, configurations } = study.tables;
    const varies = configurations.rows.length > arms.rows.length;
    const among = (table: 'arms' | 'configurations', suffix = ''): Choice<string>[] =>
      study.tables[table].rows.map(([{ text }], row) => ({ value: `${table} ${row}`, label: text + suffix }));
    return [
      ...(arms.rows.length > 1 ? among('arms', varies ? ', at its chosen settings' : '') : []),
      ...(varies ? among('configurations') : []),
    ];
  });
  let picked = $state<string>();
  const baseline = $derived(picked ?? choices[0].value);
  let differences = $state.raw<Differences>();
  const resampling = new StoppableWork();
  onDestroy(resampling.stop);

  async function compare(signal: AbortSignal): Promise<void> {
    const [among, row] = baseline.split(' ') as ['arms' | 'configurations', string];
    differences = undefined;
    const replies = await api.studies.compare({ id: study.id, among, baseline: Number(row) }, { signal });
    await resampling.follow(replies, (result) => (differences = result));
  }

  /** Clears the table, which compared with the previous baseline. */
  function pick(value: string): void {
    resampling.stop();
    picked = value;
    differences = undefined;
  }
</script>

<Card
  title="Differences"
  description="Is a gap more than the luck of which {study.kind === 'tracing' ? 'students' : 'questions'} were tested?"
>
  {#snippet actions()}
    {#if differences?.comparison.rows.length}
      {const { files } = $derived(differences)}
      <SaveButtons
        subject="Differences"
        formats={tableSavers(`Differences - ${study.name}`, (format) => files[format])}
      />
    {/if}
  {/snippet}
  <div class="row">
    <div class="baseline">
      <Select label="Baseline" value={baseline} {choices} onchange={pick} />
    </div>
    {#if resampling.fraction === undefined}
      <Button icon={Scale} onclick={() => void attempt(() => resampling.run(compare))}>Compare</Button>
    {:else}
      <Button icon={CircleStop} onclick={resampling.stop}>Stop</Button>
    {/if}
  </div>
  {#if resampling.fraction !== undefined}<ProgressBar fraction={resampling.fraction} label="Resampling" />{/if}
  {#if differences?.comparison.rows.length}
    <div><JournalTable label="Differences" table={differences.table} /></div>
  {:else if differences}
    <p class="muted">
      Nothing can be compared until the baseline and another row have finished all their runs on one data set.
    </p>
  {/if}
</Card>

<style>
  .row {
    align-items: end;
  }
  .baseline {
    width: min(26rem, 100%);
  }
</style>
