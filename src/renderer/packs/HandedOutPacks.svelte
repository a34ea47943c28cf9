<script lang="ts">
  import { Download } from '@lucide/svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import type { PackStanding } from '../../api/types';
  import Badge from '../components/Badge.svelte';
  import Button from '../components/Button.svelte';
  import Dialog from '../components/Dialog.svelte';
  import Table from '../components/Table.svelte';
  import { api } from '../connection';
  import { dateTime, whole } from '../shared/format';
  import { saveUnlessCancelled } from '../shared/save';
  import { showOpened } from './open-packs.svelte';

  let { packs, onchange }: { packs: PackStanding[]; onchange: () => void } = $props();

  let withdrawing = $state<PackStanding>();
  /** The workspace counts a pack as saved once its file is made, even if the lead then cancels. */
  const cancelled = new SvelteSet<string>();

  async function save({ id }: PackStanding): Promise<void> {
    const file = await api.handOuts.file({ id });
    if (await saveUnlessCancelled(file)) cancelled.delete(id);
    else cancelled.add(id);
    onchange();
  }

  async function withdraw({ id }: PackStanding): Promise<void> {
    await api.handOuts.withdraw({ id });
    onchange();
  }
</script>

<Table label="Packs">
  {#snippet head()}
    <th>Marker</th>
    <th class="number">Answers</th>
    <th>Names</th>
    <th>File</th>
    <th><span class="visually-hidden">Actions</span></th>
  {/snippet}
  {#each packs as pack (pack.id)}
    {const { id, marker, savedAt, withdrawnAt } = $derived(pack)}
    {const isOwn = $derived(marker === pack.lead)}
    {const needsSaving = $derived(savedAt === null || pack.isStale || cancelled.has(id))}
    <tr class={{ muted: withdrawnAt !== null }}>
      <th scope="row" class="wraps"><bdi>{marker}</bdi>{isOwn ? ' (you)' : ''}</th>
      <td class="number">{whole(pack.answers)}</td>
      <td>{pack.withNames ? 'With names' : 'Without names'}</td>
      <td>
        {#if withdrawnAt !== null}
          Withdrawn {dateTime(withdrawnAt)}
        {:else if savedAt === null || cancelled.has(id)}
          <Badge tone="accent">{isOwn ? 'Not opened yet' : 'Not saved yet'}</Badge>
        {:else if pack.isStale}
          <Badge tone="warning">A question or an answer has changed since</Badge>
        {:else}
          {isOwn ? 'Opened' : 'Saved'} {dateTime(savedAt)}
        {/if}
      </td>
      <td class="actions">
        {#if withdrawnAt === null}
          {#if isOwn}
            <Button
              size="small"
              variant="primary"
              onclick={async () => showOpened(await api.handOuts.openHere({ id }))}
            >
              Mark my share
            </Button>
          {/if}
          <Button
            size="small"
            variant={needsSaving && !isOwn ? 'primary' : 'secondary'}
            icon={Download}
            label="Save the pack for {marker}"
            onclick={() => save(pack)}
          >
            Save
          </Button>
          <Button
            size="small"
            variant="quiet"
            label="Withdraw the pack for {marker}"
            onclick={() => (withdrawing = pack)}
          >
            Withdraw
          </Button>
        {/if}
      </td>
    </tr>
  {/each}
</Table>

{#if withdrawing}
  {const pack = $derived(withdrawing)}
  <Dialog
    title="Withdraw the pack for {pack.marker}?"
    confirmLabel="Withdraw"
    onconfirm={() => withdraw(pack)}
    onclose={() => (withdrawing = undefined)}
  >
    <p>Its unmarked answers can then be handed out again. Marks that you have merged stay.</p>
    {#if pack.savedAt !== null}
      <p class="muted">A file that you have sent cannot be called back. Ask its marker to remove the pack.</p>
    {/if}
  </Dialog>
{/if}
