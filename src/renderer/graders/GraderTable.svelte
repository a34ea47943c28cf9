<script lang="ts">
  import { Check } from '@lucide/svelte';
  import Badge from '../components/Badge.svelte';
  import Button from '../components/Button.svelte';
  import Card from '../components/Card.svelte';
  import RenameDelete from '../components/RenameDelete.svelte';
  import Table from '../components/Table.svelte';
  import { api } from '../connection';
  import { navigate } from '../shared/navigation.svelte';
  import { Query } from '../shared/query.svelte';
  import { workspace } from '../shared/workspace.svelte';
  import { describeCost, describeRecommendation } from './costs';
  import DownloadButton from './DownloadButton.svelte';
  import {
    describeGrader,
    graderWithId,
    hasChosenOwnGrader,
    READY,
    READY_SMALL,
    switchTo,
    WORD_OVERLAP,
  } from './graders';

  const current = $derived(workspace.currentGrader);
  const costs = new Query((signal) => api.graders.costs(undefined, { signal }));
  const hasReadyGrader = $derived([READY, READY_SMALL].some((id) => graderWithId(id)?.missing === null));
  const fallback = $derived(hasReadyGrader ? 'a ready grader' : 'the word-overlap baseline');

  /** Beside a better grader, the small one is downloaded only to train from. */
  function takesOver(id: string): boolean {
    return !hasChosenOwnGrader() && (id === READY || (id === READY_SMALL && current?.id === WORD_OVERLAP));
  }
</script>

<Card
  title="Current grader: {current?.name ?? 'none'}"
  description={current?.id === WORD_OVERLAP && !hasReadyGrader
    ? 'Download a ready grader for better suggestions. It needs no training.'
    : undefined}
  flush
>
  <Table label="Graders">
    {#each workspace.graders as grader (grader.id)}
      {const { id, name, missing, createdAt } = $derived(grader)}
      {const recommended = $derived(id === costs.value?.recommendedId)}
      <tr>
        <th scope="row" class="name">
          {#if createdAt === null}
            <strong>{name}</strong>
            {#if recommended}<Badge tone="accent">Recommended</Badge>{/if}
          {:else}
            <button class="link" onclick={() => navigate({ screen: 'grader', id })}>{name}</button>
          {/if}
          <p class="muted small">{describeGrader(grader)}</p>
          {#if costs.value}
            <p class="muted small">
              {describeCost(id, costs.value)}
              {recommended ? describeRecommendation(costs.value) : ''}
            </p>
          {/if}
          {#if missing?.kind === 'folder'}
            <p class="missing small">Its base is no longer in {missing.name}. Put it back to use this grader.</p>
          {/if}
        </th>
        <td class="actions">
          {#if createdAt !== null}
            <RenameDelete
              subject={grader}
              commands={api.graders}
              consequence="Its model and comparison are removed, with any stopped training that starts from it. Graders that were trained from it keep working.{grader.current
                ? ` Suggestions will come from ${fallback}.`
                : ''}"
            />
          {/if}
        </td>
        <td class="actions">
          {#if grader.current}
            <Badge tone="good"><Check size={12} strokeWidth={3} />Current</Badge>
          {:else if missing?.kind === 'hub'}
            <DownloadButton
              size="small"
              variant={recommended && takesOver(id) ? 'primary' : 'secondary'}
              label="Download {name}"
              start={{ graderId: id }}
              model={missing.name}
              makeCurrent={takesOver(id)}
            >
              Download…
            </DownloadButton>
          {:else}
            <Button size="small" label="Switch to {name}" disabled={Boolean(missing)} onclick={() => switchTo(id)}>
              Switch to this
            </Button>
          {/if}
        </td>
      </tr>
    {/each}
  </Table>
</Card>

<style>
  .missing {
    color: var(--danger);
    overflow-wrap: anywhere;
  }
</style>
