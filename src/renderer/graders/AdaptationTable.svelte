<script lang="ts">
  import type { TrainedGrader } from '../../api/types';
  import { formatScore } from '../../common/format-score';
  import Card from '../components/Card.svelte';
  import Table from '../components/Table.svelte';

  let { adaptation }: { adaptation: NonNullable<TrainedGrader['report']['adaptation']> } = $props();

  const TASKS = [
    { title: 'Filling in masked words', loss: 'wordLoss', accuracy: 'wordAccuracy' },
    { title: 'Recognising the next sentence', loss: 'sentenceLoss', accuracy: 'sentenceAccuracy' },
  ] as const;
</script>

<Card
  title="Adaptation"
  description="Measured on text that was held out. A lower loss and a higher accuracy are better."
>
  <Table label="Adaptation" class="journal">
    {#snippet head()}
      <th>Task</th>
      <th class="number">Loss before</th>
      <th class="number">Loss after</th>
      <th class="number">Accuracy before</th>
      <th class="number">Accuracy after</th>
    {/snippet}
    {#each TASKS as { title, loss, accuracy } (title)}
      <tr>
        <th scope="row">{title}</th>
        {#each [loss, accuracy] as measure (measure)}
          <td class="number muted">{formatScore(adaptation.before[measure])}</td>
          <td class="number">{formatScore(adaptation.after[measure])}</td>
        {/each}
      </tr>
    {/each}
  </Table>
  {#if adaptation.warmedHeads}
    <p class="muted small">The model was first taught the two tasks alone, and “before” was measured after that.</p>
  {/if}
</Card>
