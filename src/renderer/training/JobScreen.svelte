<script lang="ts">
  import { Activity } from '@lucide/svelte';
  import Button from '../components/Button.svelte';
  import Card from '../components/Card.svelte';
  import EmptyState from '../components/EmptyState.svelte';
  import JobControls from '../components/JobControls.svelte';
  import Notice from '../components/Notice.svelte';
  import Page from '../components/Page.svelte';
  import ProgressBar from '../components/ProgressBar.svelte';
  import Stats from '../components/Stats.svelte';
  import { percent, score } from '../shared/format';
  import { isActive, statusOf } from '../shared/jobs';
  import { navigate, redirect } from '../shared/navigation.svelte';
  import { workspace } from '../shared/workspace.svelte';
  import Curves from './Curves.svelte';

  let { id }: { id: string } = $props();

  const job = $derived(workspace.jobs.filter((job) => job.kind === 'training').find((job) => job.id === id));

  const stats = $derived.by(() => {
    const latest = job?.progress ?? job?.curves.at(-1);
    const points = job?.curves.filter(({ fold }) => fold === latest?.fold) ?? [];
    const aucs = points.flatMap(({ validationAuc }) => validationAuc ?? []);
    const best = points.find(({ validationAuc }) => validationAuc === Math.max(...aucs));
    const loss = points.at(-1)?.trainingLoss;
    return [
      {
        label: 'Fold',
        value: `${latest?.fold ?? '–'}`,
        detail: job?.progress?.phase === 'testing' ? 'testing' : undefined,
      },
      { label: 'Epoch', value: `${latest?.epoch ?? '–'}` },
      { label: 'Training loss', value: loss === undefined ? '–' : score(loss) },
      {
        label: 'Best validation AUC',
        value: best ? score(best.validationAuc) : '–',
        detail: best ? `at epoch ${best.epoch}` : 'none yet',
      },
    ];
  });

  $effect(() => {
    if (job?.state === 'done' && job.runId) redirect({ screen: 'run', id: job.runId });
  });
</script>

<Page
  title={job?.name ?? 'Training'}
  description={job && isActive(job) ? 'Training goes on while you use other screens.' : undefined}
  back={{ label: 'Training', to: { screen: 'training' } }}
>
  {#snippet actions()}
    {#if job}<JobControls {job} />{/if}
  {/snippet}

  {#if job}
    {#if job.state === 'failed'}
      <Notice tone="danger" title="This job failed">{job.error}</Notice>
    {:else if !isActive(job) && job.state !== 'done'}
      <Notice>Resume goes on from the last checkpoint.</Notice>
    {/if}
    <Card title={statusOf(job)}>
      {#snippet actions()}<span class="muted">{percent(job.fraction)}</span>{/snippet}
      <ProgressBar fraction={job.fraction} label="Training" />
      <Stats {stats} />
    </Card>
    <Curves points={job.curves} source={job.name} />
  {:else}
    <EmptyState icon={Activity} title="This job was discarded" text="Its checkpoint has been removed.">
      <Button variant="primary" onclick={() => navigate({ screen: 'training' })}>Set up a new run</Button>
    </EmptyState>
  {/if}
</Page>
