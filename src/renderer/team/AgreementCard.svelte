<script lang="ts">
  import type { AgreementFigures, Assignment, PairAgreement } from '../../api/types';
  import Card from '../components/Card.svelte';
  import Table from '../components/Table.svelte';
  import { percent, whole } from '../shared/format';
  import { questionTitle } from './wording';

  let { assignment, pairs }: { assignment: Assignment; pairs: PairAgreement[] } = $props();

  let isByQuestion = $state(false);

  function moreGenerous({ first, second }: PairAgreement, { meanDifference }: AgreementFigures): string {
    const points = Math.abs(meanDifference).toFixed(2);
    if (Number(points) === 0) return 'Neither';
    return `${meanDifference > 0 ? (first ?? 'You') : second}, by ${points} points an answer`;
  }
</script>

{#snippet figures(pair: PairAgreement, shown: AgreementFigures)}
  <td class="number">{whole(shown.count)}</td>
  <td class="number">{percent(shown.equal < 1 ? Math.min(shown.equal, 0.99) : 1)}</td>
  <td>{moreGenerous(pair, shown)}</td>
  <td class="number">{shown.kappa?.toFixed(2) ?? 'Cannot tell'}</td>
{/snippet}

<Card title="Agreement" description="On the answers that both read and marked, before anything was settled." flush>
  {#snippet actions()}
    <label class="check small"><input type="checkbox" bind:checked={isByQuestion} />By question</label>
  {/snippet}
  <Table label="Agreement">
    {#snippet head()}
      <th>Markers</th>
      <th class="number">Answers</th>
      <th class="number">Equal points</th>
      <th>More generous</th>
      <th class="number">Weighted kappa</th>
    {/snippet}
    {#each pairs as pair, place (place)}
      <tr>
        <th scope="row" class="wraps"><bdi>{pair.first ?? 'You'}</bdi> and <bdi>{pair.second}</bdi></th>
        {@render figures(pair, pair)}
      </tr>
      {#each isByQuestion ? pair.byQuestion : [] as ofQuestion (ofQuestion.questionId)}
        <tr class="muted">
          <th scope="row"><span class="indented">{questionTitle(assignment, ofQuestion.questionId)}</span></th>
          {@render figures(pair, ofQuestion)}
        </tr>
      {/each}
    {/each}
  </Table>
  <p class="card-row muted small">
    Kappa is 1 if two people always agree, and 0 if they agree no more than by chance. A small difference counts less
    than a large one. It cannot be told from one answer, or where every mark is the same.
  </p>
</Card>

<style>
  .indented {
    margin-left: 1rem;
    font-weight: normal;
  }
</style>
