<script lang="ts">
  import { Check } from '@lucide/svelte';
  import { untrack } from 'svelte';
  import type { ImportJob, ImportOptions } from '../../api/types';
  import Button from '../components/Button.svelte';
  import Card from '../components/Card.svelte';
  import Notice from '../components/Notice.svelte';
  import Page from '../components/Page.svelte';
  import ProgressBar from '../components/ProgressBar.svelte';
  import { api } from '../connection';
  import { isActive, statusOf } from '../shared/jobs';
  import { redirect } from '../shared/navigation.svelte';
  import { Query } from '../shared/query.svelte';
  import { attempt } from '../shared/toasts.svelte';
  import { workspace } from '../shared/workspace.svelte';
  import Corrections from './Corrections.svelte';
  import NameBox from './NameBox.svelte';
  import Report from './Report.svelte';

  let { job }: { job: ImportJob } = $props();

  const id = $derived(job.id);
  const preview = new Query(() => api.imports.preview({ id }));
  const report = $derived(preview.value?.report);
  const refusal = $derived(preview.value?.refusal ?? preview.error);
  const status = $derived(isActive(job) ? statusOf(job) : 'Counting');

  let name = $state(untrack(() => job.name.replace(/\.(csv|tsv|txt|xlsx)(\.gz)?\b/i, '')));

  let options = $state.raw(untrack(() => job.options));
  let rereading = Promise.resolve();

  async function reread(): Promise<void> {
    const { id: replaced, paths } = job;
    redirect({ screen: 'import', id: workspace.track(await api.imports.start({ paths, options })) });
    await api.imports.discard({ id: replaced });
  }

  /** Corrections take turns, so that each replaces the job of the one before. */
  function correct(corrected: ImportOptions): void {
    options = corrected;
    rereading = rereading.then(() => attempt(reread));
  }

  async function store(): Promise<void> {
    const dataset = await api.imports.store({ id, name });
    redirect({ screen: 'dataset', id: dataset.id });
    await workspace.refresh();
  }

  async function discard(): Promise<void> {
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
    <Button variant="primary" icon={Check} disabled={preview.loading || !report || !name.trim()} onclick={store}>
      Store data set
    </Button>
  {/snippet}

  {#if report || refusal}
    <div class="stack" aria-busy={preview.loading} inert={preview.loading}>
      {#if report}
        <Report {report} {name} lines={(page) => api.imports.changedLines({ id, ...page })} />
      {:else}
        <Notice tone="danger" title="This cannot be imported as it is">
          <p>{refusal}</p>
          <p>Nothing was stored. Correct how it is read below, or mend the file and drop it here again.</p>
        </Notice>
      {/if}
    </div>
    <Corrections
      table={preview.value?.table ?? null}
      {options}
      status={preview.loading ? status : undefined}
      onchange={correct}
    />
  {:else}
    <Card title={job.name} description={status}>
      <ProgressBar fraction={job.fraction || null} label="Reading {job.name}" />
    </Card>
  {/if}
</Page>
