<script lang="ts">
  import { Download, Grid3x3 } from '@lucide/svelte';
  import type { Run, RunResult } from '../../../api/types';
  import { formatScore } from '../../../common/format-score';
  import RunBreakdown from '../../breakdown/RunBreakdown.svelte';
  import ChartCard from '../../charts/ChartCard.svelte';
  import Button from '../../components/Button.svelte';
  import Card from '../../components/Card.svelte';
  import Loaded from '../../components/Loaded.svelte';
  import Notes from '../../components/Notes.svelte';
  import Page from '../../components/Page.svelte';
  import Stats, { type Stat } from '../../components/Stats.svelte';
  import { api } from '../../connection';
  import { dateTime, UNDEFINED_AUC, whole } from '../../shared/format';
  import { Query } from '../../shared/query.svelte';
  import { workspace } from '../../shared/workspace.svelte';
  import Curves from '../Curves.svelte';
  import FoldModel from './FoldModel.svelte';
  import FoldTable from './FoldTable.svelte';
  import { savePredictions } from './predictions';
  import RunSettings from './RunSettings.svelte';
  import { calibrationPlot, rocPlot } from './score-plots';

  let { id }: { id: string } = $props();

  const query = new Query(() => api.runs.get({ id }));

  const describe = (run: Run): string =>
    [workspace.modelTitle(run.model), run.datasetName ?? 'Deleted data set', dateTime(run.createdAt)].join(' · ');

  /** Says that a figure is a mean over folds, and not that of the pooled predictions. */
  const overFolds = (count: number): string => (count > 1 ? `mean over ${count} folds` : 'one fold');

  function aucDetail({ auc, aucSpread, folds }: RunResult): string {
    if (auc === null) return 'only one outcome occurs';
    const over = overFolds(folds.filter((fold) => fold.auc !== null).length);
    return aucSpread === null ? over : `${over}, SD\u00a0${formatScore(aucSpread)}`;
  }

  const copyStats = ({ withoutCopies }: RunResult): Stat[] =>
    withoutCopies
      ? [{ label: 'AUC without copies', value: formatScore(withoutCopies.auc), detail: 'each response counted once' }]
      : [];

  const statsOf = (result: RunResult): Stat[] => [
    { label: 'Test AUC', value: formatScore(result.auc), detail: aucDetail(result) },
    ...copyStats(result),
    {
      label: 'Accuracy',
      value: formatScore(result.accuracy),
      detail: `${overFolds(result.folds.length)}, at a threshold of 0.5`,
    },
    {
      label: 'Log loss',
      value: formatScore(result.logLoss),
      detail: `${overFolds(result.folds.length)}, lower is better`,
    },
    {
      label: 'Responses scored',
      value: whole(result.predictions),
      detail: result.withoutCopies
        ? `${whole(result.predictions - result.withoutCopies.predictions)} of them copies`
        : result.testFrom
          ? `from ${result.testFrom}`
          : 'of test students',
    },
    { label: 'Protocol', value: result.protocol, detail: `seed ${result.seed}` },
  ];
</script>

<Page
  title={query.value?.name ?? 'Run'}
  description={query.value && describe(query.value)}
  back={{ label: 'Runs', to: { screen: 'results' } }}
>
  {#snippet actions()}
    {#if query.value}
      {const run = $derived(query.value)}
      <Button icon={Download} onclick={() => savePredictions(run)}>Save predictions</Button>
      <Button variant="primary" icon={Grid3x3} to={{ screen: 'mastery', runId: id }}>See mastery</Button>
    {/if}
  {/snippet}

  <Loaded {query}>
    {#snippet children(run)}
      {const { result } = $derived(run)}
      {const model = $derived(workspace.modelTitle(run.model))}
      {const source = $derived(
        `${run.name}, ${result.protocol} protocol${result.withoutCopies ? ', with copies' : ''}`,
      )}
      <Card><Stats stats={statsOf(result)} /></Card>
      <Notes notes={result.notes} />
      <FoldTable {run} />
      <div class="columns">
        <ChartCard
          title="ROC curve"
          description="All folds’ test responses together{result.withoutCopies ? ', with copies' : ''}."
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
      <RunBreakdown {run} />
      {#if result.curves.some(({ epoch }) => epoch > 1)}<Curves points={result.curves} {source} />{/if}
      <FoldModel {run} />
      <RunSettings {result} />
    {/snippet}
  </Loaded>
</Page>
