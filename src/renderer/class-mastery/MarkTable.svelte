<script lang="ts">
  import type { ClassTimeline } from '../../api/types';
  import Badge from '../components/Badge.svelte';
  import Card from '../components/Card.svelte';
  import MarkBadge from '../components/MarkBadge.svelte';
  import Table from '../components/Table.svelte';
  import { rangeText } from '../mastery/heat-cells';
  import { percent } from '../shared/format';
  import { STATUS_WORDS } from '../shared/status-words';

  let { timeline }: { timeline: ClassTimeline } = $props();

  const TITLE = 'Mark by mark';

  function chanceAt(step: number, skill: string): string {
    const point = timeline.skills.find((line) => line.skill === skill)?.chances.find((point) => point.step === step);
    return point ? `${percent(point.chance)}${point.range ? ` (likely ${rangeText(point.range)})` : ''}` : '';
  }
</script>

<Card title={TITLE} description="The numbers behind the timeline." flush>
  <Table label={TITLE} class="small">
    {#snippet head()}
      <th>Question</th>
      <th>Mark</th>
      <th>Counts as</th>
      <th>Skill</th>
      <th class="number">{timeline.plainCounts ? 'Share right so far' : 'Chance afterwards'}</th>
    {/snippet}
    {#each timeline.responses as { item, mark, correct, skills }, step (step)}
      {#each skills as skill (skill)}
        <tr>
          <th scope="row">{item}</th>
          <td>
            {#if mark === 'blank'}<Badge>{STATUS_WORDS.blank.label}</Badge>{:else}<MarkBadge {mark} />{/if}
          </td>
          <td>{correct ? 'Right' : 'Wrong'}</td>
          <td>{skill}</td>
          <td class="number">{chanceAt(step + 1, skill)}</td>
        </tr>
      {/each}
    {/each}
  </Table>
</Card>
