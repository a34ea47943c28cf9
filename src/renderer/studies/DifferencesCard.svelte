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
  import { attempt } from '../shared/toasts.svelte';
  import JournalTable from './JournalTable.svelte';
  import { tableSavers } from './save-study';

  let { study }: { study: StudyView } = $props();

  const choices = $derived.by(() => {
    const { arms, configurations } = study.tables;
    const varies = configurations.rows.length > arms.rows.length;
    const among = (table: 'arms' | 'configurations', suffix = ''): { value: string; label: string }[] =>
      study.tables[table].rows.map(([{ text }], row) => ({ value: `${table} ${row}`, label: text + suffix }));
    return [
      ...(arms.rows.length > 1 ? among('arms', varies ? ', at its chosen settings' : '') : []),
      ...(varies ? among('configurations') : []),
    ];
  });
  let picked = $state<string>();
  const baseline = $derived(picked ?? choices[0].value);
  let found = $state.raw<Differences>();
  let fraction = $state<number>();
  let controller: AbortController | undefined;

  async function compare(): Promise<void> {
    const [among, row] = baseline.split(' ') as ['arms' | 'configurations', string];
    const { signal } = (controller = new AbortController());
    [fraction, found] = [0, undefined];
    try {
      for await (const reply of await api.studies.compare({ id: study.id, among, baseline: Number(row) }, { signal })) {
        if (typeof reply === 'number') fraction = reply;
        else found = reply;
      }
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      fraction = undefined;
    }
  }

  const stop = (): void => controller?.abort();
  onDestroy(stop);

  /** The table on screen is against the baseline before. */
  function pick(value: string): void {
    stop();
    picked = value;
    found = undefined;
  }
</script>

<Card
  title="Differences"
  description="Is a gap more than the luck of which {study.kind === 'tracing' ? 'students' : 'questions'} were tested?"
>
  {#snippet actions()}
    {#if found?.comparison.rows.length}
      {const { files } = $derived(found)}
      <SaveButtons
        subject="Differences"
        formats={tableSavers(`Differences - ${study.name}`, (format) => files[format])}
      />
    {/if}
  {/snippet}
  <div class="stack">
    <div class="row">
      <div class="baseline">
        <Select label="Baseline" value={baseline} {choices} onchange={pick} />
      </div>
      {#if fraction === undefined}
        <Button icon={Scale} onclick={() => void attempt(compare)}>Compare</Button>
      {:else}
        <Button icon={CircleStop} onclick={stop}>Stop</Button>
      {/if}
    </div>
    {#if fraction !== undefined}<ProgressBar {fraction} label="Resampling" />{/if}
    {#if found?.comparison.rows.length}
      <div><JournalTable label="Differences" table={found.table} /></div>
    {:else if found}
      <p class="muted">
        Nothing can be compared until the baseline and another row have finished all their runs on one data set.
      </p>
    {/if}
  </div>
</Card>

<style>
  .row {
    align-items: end;
  }
  .baseline {
    width: min(26rem, 100%);
  }
</style>
