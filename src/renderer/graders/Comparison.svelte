<script lang="ts">
  import { Download } from '@lucide/svelte';
  import type { Agreement, TrainedGrader } from '../../api/types';
  import { formatScore } from '../../common/format-score';
  import { countOf } from '../../common/wording';
  import Button from '../components/Button.svelte';
  import Card from '../components/Card.svelte';
  import Notice from '../components/Notice.svelte';
  import Select from '../components/Select.svelte';
  import Stats from '../components/Stats.svelte';
  import Table from '../components/Table.svelte';
  import { percent, whole } from '../shared/format';
  import { saveCsv } from '../shared/save';
  import ConfusionMatrix from './ConfusionMatrix.svelte';

  let { grader }: { grader: TrainedGrader } = $props();

  const FEW_ANSWERS = 200;

  let shownGroup = $state(0);

  const { trained, current, answers } = $derived(grader.report);
  const names = $derived(['This grader', grader.comparedWith]);
  const groups: { title: string; pair: Agreement[] }[] = $derived([
    { title: 'All answers', pair: [trained, current] },
    ...trained.domains.map((domain, index) => ({
      title: domain.domain || 'No domain',
      pair: [domain, current.domains[index]],
    })),
  ]);
  // Half the widest 95% interval of a proportion, in percentage points: 100 × 1.96 × 0.5 / √n.
  const marginOfError = $derived(Math.round(98 / Math.sqrt(trained.count)));

  const describeMatches = ({ accuracy, count }: Agreement): string =>
    `matched ${whole(accuracy * count)} of your ${whole(count)} marks`;
  const stats = $derived([
    { label: 'This grader', value: percent(trained.accuracy), detail: describeMatches(trained) },
    {
      label: `Then current: ${grader.comparedWith}`,
      value: percent(current.accuracy),
      detail: describeMatches(current),
    },
    {
      label: 'Held-out answers',
      value: whole(answers.heldOut),
      detail: `it learned from the other ${whole(answers.training)}`,
    },
  ]);

  function save(): void {
    saveCsv(`Comparison - ${grader.name}`, [
      ['domain', 'grader', 'answers', 'macro_f1', 'accuracy', 'weighted_kappa'],
      ...groups.flatMap(({ title, pair }) =>
        pair.map(({ count, macroF1, accuracy, weightedKappa }, side) => [
          title,
          [grader.name, grader.comparedWith][side],
          count,
          macroF1,
          accuracy,
          weightedKappa ?? 'undefined',
        ]),
      ),
    ]);
  }
</script>

<Card>
  <Stats {stats} />
  {#if trained.accuracy < current.accuracy}
    <p>
      <strong>This grader did worse than the one that it was compared with.</strong> Keep that one, or train on more marks.
    </p>
  {/if}
  <Notice tone={trained.count < FEW_ANSWERS ? 'warning' : 'info'}>
    This rests on {trained.count < FEW_ANSWERS ? 'only' : ''}
    {countOf(trained.count, 'answer')}, so each share could be off by up to {countOf(
      marginOfError,
      'percentage point',
    )}. A smaller gap between the graders may be chance.
  </Notice>
</Card>

<Card title="Scores on the held-out answers" description="Higher is better, and 1 is full agreement with your marks.">
  {#snippet actions()}
    <Button variant="quiet" size="small" icon={Download} label="Save Scores as CSV" onclick={save}>CSV</Button>
  {/snippet}
  <Table label="Scores" class="journal">
    {#snippet head()}
      <th>Domain</th>
      <th class="number">Answers</th>
      <th>Grader</th>
      <th class="number">Macro-F1</th>
      <th class="number">Accuracy</th>
      <th class="number">Weighted kappa</th>
    {/snippet}
    {#each groups as { title, pair }, group (group)}
      {#each pair as agreement, side (side)}
        <tr class={{ first: side === 0 }}>
          {#if side === 0}
            <th scope="row" rowspan="2">{title}</th>
            <td class="number" rowspan="2">{whole(agreement.count)}</td>
          {/if}
          <th scope="row" class="grader">{names[side]}</th>
          {#each ['macroF1', 'accuracy', 'weightedKappa'] as const as measure (measure)}
            <td class={['number', { higher: (agreement[measure] ?? -1) > (pair[1 - side][measure] ?? 1) }]}>
              {formatScore(agreement[measure])}
            </td>
          {/each}
        </tr>
      {/each}
    {/each}
  </Table>
  <p class="muted small">
    The higher of each pair is bold. Macro-F1 counts the three marks equally, however rare. Weighted kappa is 0 for
    guessing, and counts correct against incorrect as the worst slip.
  </p>
</Card>

<Card title="Where they agree with you" description="Rows are your marks, and columns are the suggestions.">
  {#if groups.length > 1}
    <div class="fields">
      <Select
        label="Domain"
        value={shownGroup}
        choices={groups.map(({ title }, value) => ({ value, label: title }))}
        onchange={(group) => (shownGroup = group)}
      />
    </div>
  {/if}
  <div class="columns">
    {#each groups[shownGroup].pair as { confusion }, side (side)}
      <ConfusionMatrix caption={names[side]} {confusion} />
    {/each}
  </div>
</Card>

<style>
  .first {
    border-top: 1px solid var(--muted);
  }
  [rowspan] {
    vertical-align: top;
  }
  th[scope].grader {
    padding-left: 0.75rem;
  }
  .higher {
    font-weight: 650;
  }
</style>
