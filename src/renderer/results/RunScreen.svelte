<script lang="ts">
  import { Download, Grid3x3 } from '@lucide/svelte';
  import type { Run, RunResult } from '../../api/types';
  import ChartCard from '../charts/ChartCard.svelte';
  import Button from '../components/Button.svelte';
  import Card from '../components/Card.svelte';
  import Loaded from '../components/Loaded.svelte';
  import Notice from '../components/Notice.svelte';
  import Page from '../components/Page.svelte';
  import Stats, { type Stat } from '../components/Stats.svelte';
  import { api } from '../connection';
  import { countOf, dateTime, score, UNDEFINED_AUC, whole } from '../shared/format';
  import { navigate } from '../shared/navigation.svelte';
  import { Query } from '../shared/query.svelte';
  import { workspace } from '../shared/workspace.svelte';
  import Curves from '../training/Curves.svelte';
  import FoldModel from './FoldModel.svelte';
  import FoldTable from './FoldTable.svelte';
  import { savePredictions } from './predictions';
  import RunSettings from './RunSettings.svelte';
  import { calibrationPlot, rocPlot } from './score-plots';

  let { id }: { id: string } = $props();

  const query = new Query(() => api.runs.get({ id }));

  const describe = (run: Run): string =>
    [workspace.modelTitle(run.model), run.datasetName ?? 'Deleted data set', dateTime(run.createdAt)].join(' · ');

  function aucDetail({ auc, aucSpread, folds }: RunResult): string {
    if (auc === null) return 'only one outcome occurs';
    return aucSpread === null ? countOf(folds.length, 'fold') : `± ${score(aucSpread)} (SD over folds)`;
  }

  const statsOf = (result: RunResult): Stat[] => [
    { label: 'Test AUC', value: score(result.auc), detail: aucDetail(result) },
    { label: 'Accuracy', value: score(result.accuracy), detail: 'at a threshold of 0.5' },
    { label: 'Log loss', value: score(result.logLoss), detail: 'lower is better' },
    { label: 'Responses scored', value: whole(result.predictions), detail: 'of test students' },
    { label: 'Protocol', value: result.protocol, detail: `seed ${result.seed}` },
  ];
</script>

<Page
  title={query.value?.name ?? 'Run'}
  description={query.value && describe(query.value)}
  back={{ label: 'Results', to: { screen: 'results' } }}
>
  {#snippet actions()}
    {#if query.value}
      {const run = $derived(query.value)}
      <Button icon={Download} onclick={() => savePredictions(run)}>Save predictions</Button>
      <Button variant="primary" icon={Grid3x3} onclick={() => navigate({ screen: 'mastery', runId: id })}>
        See mastery
      </Button>
    {/if}
  {/snippet}

  <Loaded {query}>
    {#snippet children(run)}
      {const { result } = $derived(run)}
      {const model = $derived(workspace.modelTitle(run.model))}
      {const source = $derived(`${run.name}, ${result.protocol} protocol`)}
      <Card><Stats stats={statsOf(result)} /></Card>
      {#if result.notes.length > 0}
        <Notice>
          {#each result.notes as note, index (index)}<p>{note}</p>{/each}
        </Notice>
      {/if}
      <FoldTable {run} />
      <div class="columns">
        <ChartCard
          title="ROC curve"
          description="All test responses together."
          {source}
          plot={rocPlot(result.roc, model)}
          height={340}
          empty={result.roc.length === 0 ? UNDEFINED_AUC : undefined}
        />
        <ChartCard
          title="Calibration"
          description="Larger dots hold more responses."
          {source}
          plot={calibrationPlot(result.calibration, model)}
          height={340}
        />
      </div>
      {#if result.curves.some(({ epoch }) => epoch > 1)}<Curves points={result.curves} {source} />{/if}
      <FoldModel {run} />
      <RunSettings {result} />
    {/snippet}
  </Loaded>
</Page>
