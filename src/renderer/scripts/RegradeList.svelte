<script lang="ts">
  import type { Script } from '../../api/types';
  import Card from '../components/Card.svelte';
  import { describePoints } from '../exports/change-wording';
  import { dateTime } from '../shared/format';

  let { script }: { script: Script } = $props();

  const titleOf = (questionId: number | null): string =>
    script.answers.find((answer) => answer.questionId === questionId)?.title ?? 'Total';
</script>

<Card title="Reasons for changes" flush>
  <ul>
    {#each script.regrades.toReversed() as regrade (regrade.id)}
      <li class="card-row">
        <div class="row apart">
          <strong>{titleOf(regrade.questionId)}: {describePoints(regrade)}</strong>
          <span class="muted small">{dateTime(regrade.givenAt)}</span>
        </div>
        <p class="wraps" dir="auto">{regrade.reason}</p>
      </li>
    {/each}
  </ul>
</Card>
