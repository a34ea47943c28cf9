<script lang="ts">
  import { Download } from '@lucide/svelte';
  import type { Run, RunResult } from '../../../api/types';
  import { formatScore } from '../../../common/format-score';
  import Button from '../../components/Button.svelte';
  import Card from '../../components/Card.svelte';
  import Table from '../../components/Table.svelte';
  import { UNDEFINED_AUC, whole } from '../../shared/format';
  import { saveCsv } from '../../shared/save';
  import { workspace } from '../../shared/workspace.svelte';

  let { run }: { run: Run } = $props();
  const result = $derived(run.result);

  type Scores = Pick<
    RunResult,
    'auc' | 'withoutCopies' | 'accuracy' | 'logLoss' | 'rmse' | 'aucWithinSkill' | 'aucWithinStudent'
  >;

  const furtherOf = (row: Scores): (number | null)[] =>
    [row.rmse, row.aucWithinSkill, row.aucWithinStudent].map((score) => score ?? null);

  function save(): void {
    const ifCopies = (cell: string | number): (string | number)[] => (result.withoutCopies ? [cell] : []);
    saveCsv(`Test scores - ${run.name}`, [
      [
        'protocol',
        'fold',
        'auc',
        'accuracy',
        'log_loss',
        'responses',
        ...ifCopies('auc_without_copies'),
        ...['rmse', 'auc_within_skill', 'auc_within_student'],
      ],
      ...[...result.folds, { ...result, fold: 'mean' }].map((row) => [
        ...[result.protocol, row.fold, row.auc ?? 'undefined', row.accuracy, row.logLoss, row.predictions],
        ...ifCopies((row.withoutCopies ?? row).auc ?? 'undefined'),
        ...furtherOf(row).map((score) => score ?? 'undefined'),
      ]),
    ]);
  }
</script>

{#snippet mean()}
  <th scope="row">Mean</th>
  {@render scores(result)}
  <td colspan="4"></td>
{/snippet}

{#snippet scores(row: Scores)}
  <td class="number">{formatScore(row.auc)}</td>
  {#if result.withoutCopies}<td class="number">{formatScore((row.withoutCopies ?? row).auc)}</td>{/if}
  <td class="number">{formatScore(row.accuracy)}</td>
  <td class="number">{formatScore(row.logLoss)}</td>
  {#each furtherOf(row) as score, column (column)}<td class="number">{formatScore(score)}</td>{/each}
{/snippet}

<Card title="Test scores by fold" description="Split: {result.split}.">
  {#snippet actions()}
    <Button variant="quiet" size="small" icon={Download} label="Save Test scores as CSV" onclick={save}>CSV</Button>
  {/snippet}
  <Table label="Test scores by fold" class="journal" foot={result.folds.length > 1 ? mean : undefined}>
    {#snippet head()}
      <th>Fold</th>
      <th class="number">AUC</th>
      {#if result.withoutCopies}<th class="number">AUC without copies</th>{/if}
      <th class="number">Accuracy</th>
      <th class="number">Log loss</th>
      <th class="number">RMSE</th>
      <th class="number">AUC within a skill</th>
      <th class="number">AUC within a student</th>
      <th class="number">Responses</th>
      <th class="number">Validation AUC</th>
      <th class="number">Best epoch</th>
      <th class="number">Students: train / valid / test</th>
    {/snippet}
    {#each result.folds as fold (fold.fold)}
      {const { train, valid, test } = $derived(fold.students)}
      <tr>
        <th scope="row">{fold.fold}</th>
        {@render scores(fold)}
        <td class="number">{whole(fold.predictions)}</td>
        <td class="number muted">{formatScore(fold.validationAuc)}</td>
        <td class="number muted">{fold.bestEpoch} of {fold.epochs}</td>
        <td class="number muted">{[train, valid, test].map(whole).join(' / ')}</td>
      </tr>
    {/each}
  </Table>
  <div class="muted small">
    <p><em>Protocol: {result.protocol}.</em> {workspace.protocol(result.protocol)?.description}</p>
    <p>
      An AUC within a skill or a student is the mean of each one’s own AUC, weighted by its responses, over those that
      have both outcomes.
    </p>
    {#if result.folds.some((fold) => fold.auc === null)}<p>{UNDEFINED_AUC}</p>{/if}
  </div>
</Card>

<style>
  th.number {
    vertical-align: bottom;
    white-space: normal;
  }
</style>
