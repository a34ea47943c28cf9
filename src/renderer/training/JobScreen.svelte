<script lang="ts">
  import { formatScore } from '../../common/format-score';
  import Stats from '../components/Stats.svelte';
  import TrainingJobPage from '../components/TrainingJobPage.svelte';
  import { redirect } from '../shared/navigation.svelte';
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
      { label: 'Training loss', value: loss === undefined ? '–' : formatScore(loss) },
      {
        label: 'Best validation AUC',
        value: best ? formatScore(best.validationAuc) : '–',
        detail: best ? `at epoch ${best.epoch}` : 'none yet',
      },
    ];
  });

  $effect(() => {
    if (job?.state === 'done' && job.runId) redirect({ screen: 'run', id: job.runId });
  });
</script>

<TrainingJobPage
  {job}
  back={{ label: 'Training', to: { screen: 'training' } }}
  restart={{ label: 'Set up a new run', to: { screen: 'training' } }}
>
  {#snippet progress()}<Stats {stats} />{/snippet}
  {#if job}<Curves points={job.curves} source={job.name} />{/if}
</TrainingJobPage>
