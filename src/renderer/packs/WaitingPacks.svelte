<!-- For Home: the packs that a marker has opened. -->
<script lang="ts">
  import { countOf } from '../../common/wording';
  import Button from '../components/Button.svelte';
  import Card from '../components/Card.svelte';
  import WaitingRow from '../components/WaitingRow.svelte';
  import { api } from '../connection';
  import { Query } from '../shared/query.svelte';

  const query = new Query(() => api.packs.list());
</script>

{#if query.value?.length}
  <Card title="Your marking packs" flush>
    <ul>
      {#each query.value as { packId, assignmentName, className, lead, unmarked, hasUnsent, sentAt } (packId)}
        {const done = $derived(hasUnsent || sentAt === null ? 'To send back' : 'Sent back')}
        {const standing = $derived(unmarked > 0 ? `${countOf(unmarked, 'answer')} left` : done)}
        <WaitingRow name={assignmentName} detail="{className} · from {lead}" {standing}>
          <Button size="small" label="Open the pack {assignmentName}" to={{ screen: 'packs', id: packId }}>Open</Button>
        </WaitingRow>
      {/each}
    </ul>
  </Card>
{/if}
