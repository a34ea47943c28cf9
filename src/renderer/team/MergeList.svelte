<script lang="ts">
  import { Undo2 } from '@lucide/svelte';
  import type { Merge, MergeEffect } from '../../api/types';
  import Badge from '../components/Badge.svelte';
  import Button from '../components/Button.svelte';
  import Card from '../components/Card.svelte';
  import Dialog from '../components/Dialog.svelte';
  import Table from '../components/Table.svelte';
  import { api } from '../connection';
  import { dateTime, whole } from '../shared/format';
  import EffectList from './EffectList.svelte';

  let { assignmentId, merges, onchange }: { assignmentId: string; merges: Merge[]; onchange: () => void } = $props();

  let undoing = $state.raw<{ merge: Merge; effect: MergeEffect }>();

  async function askToUndo(merge: Merge): Promise<void> {
    undoing = { merge, effect: await api.team.previewUndo({ assignmentId, id: merge.id }) };
  }

  const undo = ({ id }: Merge): Promise<void> => api.team.undo({ assignmentId, id }).then(onchange);
</script>

<Card title="Merges" flush>
  <Table label="Merges">
    {#snippet head()}
      <th>Marker</th>
      <th class="number">Marks</th>
      <th>Sent back</th>
      <th>Merged</th>
      <th><span class="visually-hidden">Actions</span></th>
    {/snippet}
    {#each merges as merge (merge.id)}
      <tr>
        <th scope="row" class="wraps"><bdi>{merge.marker}</bdi></th>
        <td class="number">{whole(merge.marks)}</td>
        <td>{dateTime(merge.sentAt)}</td>
        <td>
          {dateTime(merge.mergedAt)}
          {#if merge.state !== 'counts'}
            <Badge>{merge.state === 'undone' ? 'Undone' : 'Replaced by a later file'}</Badge>
          {/if}
        </td>
        <td class="actions">
          {#if merge.state !== 'undone'}
            <Button
              size="small"
              icon={Undo2}
              label="Undo the merge from {merge.marker}"
              onclick={() => askToUndo(merge)}
            >
              Undo
            </Button>
          {/if}
        </td>
      </tr>
    {/each}
  </Table>
</Card>

{#if undoing}
  {const { merge, effect } = $derived(undoing)}
  <Dialog
    title="Undo the merge from {merge.marker}?"
    confirmLabel="Undo the merge"
    onconfirm={() => undo(merge)}
    onclose={() => (undoing = undefined)}
  >
    <EffectList {effect} />
    <p class="muted">Marks that you gave yourself stay. You can merge the file again.</p>
  </Dialog>
{/if}
