<script lang="ts">
  import { Check } from '@lucide/svelte';
  import { onDestroy, untrack } from 'svelte';
  import type { ImportJob, ImportOptions } from '../../../api/types';
  import Button from '../../components/Button.svelte';
  import Card from '../../components/Card.svelte';
  import Page from '../../components/Page.svelte';
  import ProgressBar from '../../components/ProgressBar.svelte';
  import { api } from '../../connection';
  import { isActive, statusOf } from '../../shared/jobs';
  import { redirect } from '../../shared/navigation.svelte';
  import { typingPause } from '../../shared/pause';
  import { Query } from '../../shared/query.svelte';
  import { attempt } from '../../shared/toasts.svelte';
  import { workspace } from '../../shared/workspace.svelte';
  import ImportOptionsCard from './ImportOptionsCard.svelte';
  import ImportRefusal from './ImportRefusal.svelte';
  import NameBox from './NameBox.svelte';
  import Report from './Report.svelte';

  let { job }: { job: ImportJob } = $props();

  const id = $derived(job.id);
  const preview = new Query(() => api.imports.preview({ id }));
  const report = $derived(preview.value?.report);
  const refusal = $derived(preview.value?.refusal ?? preview.error);
  const status = $derived(isActive(job) ? statusOf(job) : 'Counting');

  let name = $state(untrack(() => job.name.replace(/\.(csv|tsv|txt|xlsx)(\.gz)?\b/i, '')));

  /** Changed options that no job has been started with yet. Until one is, the preview is out of date. */
  let pendingOptions = $state.raw<ImportOptions>();
  const options = $derived(pendingOptions ?? job.options);
  const isStale = $derived(pendingOptions !== undefined || preview.loading);

  let hasLeft = false;
  onDestroy(() => (hasLeft = true));
  let rereading = Promise.resolve();

  async function reread(changed: ImportOptions): Promise<void> {
    const { id: replaced, paths } = job;
    try {
      const started = await api.imports.start({ paths, options: changed });
      workspace.track(started);
      if (!hasLeft) redirect({ screen: 'import', id: started.id });
    } finally {
      if (pendingOptions === changed) pendingOptions = undefined;
    }
    await api.imports.discard({ id: replaced });
  }

  /** Changes are applied one at a time, so that each discards the job that the last one started. */
  async function changeOptions(changed: ImportOptions): Promise<void> {
    pendingOptions = changed;
    await typingPause();
    rereading = rereading.then(() => {
      if (pendingOptions === changed && !hasLeft) return attempt(() => reread(changed));
    });
  }

  async function store(): Promise<void> {
    const dataset = await api.imports.store({ id, name });
    redirect({ screen: 'dataset', id: dataset.id });
    await workspace.refresh();
  }

  async function discard(): Promise<void> {
    pendingOptions = undefined;
    await rereading;
    await api.imports.discard({ id });
    redirect({ screen: 'datasets' });
  }
</script>

<Page
  title="Check the import"
  description="Nothing is stored until you agree. Your files are never changed."
  back={{ label: 'Data sets', to: { screen: 'datasets' } }}
>
  {#snippet actions()}
    <NameBox bind:name />
    <Button onclick={discard}>{isActive(job) ? 'Cancel' : 'Discard'}</Button>
    <Button variant="primary" icon={Check} disabled={isStale || !report || !name.trim()} onclick={store}>
      Store data set
    </Button>
  {/snippet}

  {#if report || refusal}
    <div class="stack" aria-busy={isStale} inert={isStale}>
      {#if report}
        <Report {report} {name} lines={(page) => api.imports.changedLines({ id, ...page })} />
      {:else}
        <ImportRefusal {refusal} />
      {/if}
    </div>
    <ImportOptionsCard
      table={preview.value?.table ?? null}
      {options}
      status={isStale ? status : undefined}
      onchange={changeOptions}
    />
  {:else}
    <Card title={job.name} description={status}>
      <ProgressBar fraction={job.fraction || null} label="Reading {job.name}" />
    </Card>
  {/if}
</Page>
