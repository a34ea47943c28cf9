<script lang="ts">
  import { Check } from '@lucide/svelte';
  import Badge from '../components/Badge.svelte';
  import Button from '../components/Button.svelte';
  import Card from '../components/Card.svelte';
  import RenameDelete from '../components/RenameDelete.svelte';
  import Table from '../components/Table.svelte';
  import { api } from '../connection';
  import { navigate } from '../shared/navigation.svelte';
  import { workspace } from '../shared/workspace.svelte';
  import DownloadButton from './DownloadButton.svelte';
  import { describeGrader, READY, switchTo } from './graders';

  const current = $derived(workspace.currentGrader);
  const readyIsMissing = $derived(workspace.graders.some(({ id, missing }) => id === READY && missing));
  const recommended = $derived(readyIsMissing && current?.createdAt === null);
  const fallback = $derived(readyIsMissing ? 'the word-overlap baseline' : 'the ready grader');
</script>

<Card
  title="Current grader: {current?.name ?? 'none'}"
  description={recommended ? 'Download the ready grader for better suggestions. It needs no training.' : undefined}
  flush
>
  <Table label="Graders">
    {#each workspace.graders as grader (grader.id)}
      {const { id, name, missing, createdAt } = $derived(grader)}
      <tr>
        <th scope="row" class="name">
          {#if createdAt === null}
            <strong>{name}</strong>
          {:else}
            <button class="link" onclick={() => navigate({ screen: 'grader', id })}>{name}</button>
          {/if}
          <p class="muted small">{describeGrader(grader)}</p>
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
              variant={recommended && id === READY ? 'primary' : 'secondary'}
              label="Download {name}"
              start={{ graderId: id }}
              model={missing.name}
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
