<!-- For Home: the packs that a marker has opened. -->
<script lang="ts">
  import { countOf } from '../../common/wording';
  import Button from '../components/Button.svelte';
  import Card from '../components/Card.svelte';
  import { api } from '../connection';
  import { Query } from '../shared/query.svelte';

  const query = new Query(() => api.packs.list());
</script>

{#if query.value?.length}
  <Card title="Your marking packs" flush>
    <ul>
      {#each query.value as { packId, assignmentName, className, lead, unmarked, hasUnsent, sentAt } (packId)}
        <li class="card-row beside">
          <p class="wraps">
            <strong>{assignmentName}</strong> <span class="muted small">{className} · from {lead}</span>
          </p>
          <span class="small">
            {#if unmarked > 0}{countOf(unmarked, 'answer')} left{:else if hasUnsent || sentAt === null}To send back{:else}Sent
              back{/if}
          </span>
          <Button size="small" label="Open the pack {assignmentName}" to={{ screen: 'packs', id: packId }}>Open</Button>
        </li>
      {/each}
    </ul>
  </Card>
{/if}

<style>
  li {
    gap: 1rem;
  }
  p {
    flex: 1;
  }
</style>
