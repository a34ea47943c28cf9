<script lang="ts">
  import { Check, FileUp } from '@lucide/svelte';
  import type { ImportOptions } from '../../api/types';
  import Button from '../components/Button.svelte';
  import Card from '../components/Card.svelte';
  import EmptyState from '../components/EmptyState.svelte';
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
  import ImportButton from './ImportButton.svelte';
  import Report from './Report.svelte';

  let { id }: { id: string } = $props();

  const job = $derived(workspace.jobs.filter((job) => job.kind === 'import').find((job) => job.id === id));
  const preview = new Query(() => api.imports.preview({ id }));
  const report = $derived(preview.loading ? null : preview.value?.report);
  const refusal = $derived(preview.loading ? null : (preview.value?.refusal ?? preview.error));

  // A name that the user typed outlasts corrections, but not a change of files.
  const files = $derived(job?.paths.join('\n'));
  let typedName = $derived.by((): string | undefined => void files);
  const name = $derived(typedName ?? job?.name ?? '');

  async function reread(options: ImportOptions): Promise<void> {
    if (!job) return;
    const { id: replaced, paths } = job;
    redirect({ screen: 'import', id: workspace.track(await api.imports.start({ paths, options })) });
    await api.imports.discard({ id: replaced });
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
    {#if job}
      <label class="name">
        <span class="muted small">Name</span>
        <input value={name} maxlength="200" oninput={(event) => (typedName = event.currentTarget.value)} />
      </label>
      <Button onclick={discard}>{isActive(job) ? 'Cancel' : 'Discard'}</Button>
      <Button variant="primary" icon={Check} disabled={!report || !name.trim()} onclick={store}>Store data set</Button>
    {/if}
  {/snippet}

  {#if !job}
    <EmptyState icon={FileUp} title="This import has ended" text="It was stored or discarded.">
      <ImportButton />
    </EmptyState>
  {:else}
    {#if report}
      <Report {report} name={job.name} lines={(page) => api.imports.changedLines({ id, ...page })} />
    {:else if refusal}
      <Notice tone="danger" title="This cannot be imported as it is">
        <p>{refusal}</p>
        <p>Nothing was stored. Correct how it is read below, or mend the file and drop it here again.</p>
      </Notice>
    {:else}
      <Card title={job.name} description={isActive(job) ? statusOf(job) : 'Counting'}>
        <ProgressBar fraction={job.fraction || null} label="Reading {job.name}" />
      </Card>
    {/if}
    {#if preview.value}
      <Corrections
        table={preview.value.table}
        options={job.options}
        onchange={(options) => attempt(() => reread(options))}
      />
    {/if}
  {/if}
</Page>

<style>
  .name {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    width: 15rem;
  }
</style>
