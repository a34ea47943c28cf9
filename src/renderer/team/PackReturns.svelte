<script lang="ts">
  import type { PackReturn } from '../../api/types';
  import Badge from '../components/Badge.svelte';
  import Card from '../components/Card.svelte';
  import Table from '../components/Table.svelte';
  import { dateTime, whole } from '../shared/format';

  let { packs }: { packs: PackReturn[] } = $props();

  const STATES = {
    out: { label: 'Out', tone: 'neutral' },
    'partly-back': { label: 'Partly back', tone: 'warning' },
    back: { label: 'Back', tone: 'good' },
  } as const;
</script>

<Card title="What has come back" description="Drop the markers’ files here, one at a time or all at once." flush>
  <Table label="What has come back">
    {#snippet head()}
      <th>Marker</th>
      <th>Pack</th>
      <th class="number">Marked</th>
      <th>Sent back</th>
    {/snippet}
    {#each packs as { packId, marker, state, answers, marks, sentAt } (packId)}
      <tr>
        <th scope="row" class="wraps"><bdi>{marker}</bdi></th>
        <td><Badge tone={STATES[state].tone}>{STATES[state].label}</Badge></td>
        <td class="number">{whole(marks)} of {whole(answers)}</td>
        <td>{sentAt === null ? 'Not yet' : dateTime(sentAt)}</td>
      </tr>
    {/each}
  </Table>
</Card>
