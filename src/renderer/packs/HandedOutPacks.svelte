<script lang="ts">
  import { CircleStop, Download } from '@lucide/svelte';
  import { SvelteMap, SvelteSet } from 'svelte/reactivity';
  import type { PackStanding } from '../../api/types';
  import Badge from '../components/Badge.svelte';
  import Button from '../components/Button.svelte';
  import Dialog from '../components/Dialog.svelte';
  import Table from '../components/Table.svelte';
  import { api } from '../connection';
  import { dateTime, whole } from '../shared/format';
  import { saveUnlessCancelled } from '../shared/save';
  import { StoppableWork } from '../shared/stoppable-work.svelte';
  import { showOpened } from './open-packs.svelte';

  let { packs, onchange }: { packs: PackStanding[]; onchange: () => void } = $props();

  let withdrawing = $state<PackStanding>();
  /** The workspace counts a pack as saved once its file is made, even if the lead then cancels. */
  const cancelled = new SvelteSet<string>();

  /** By id, the packs that are being made. Masking a large one takes seconds. */
  const making = new SvelteMap<string, StoppableWork>();

  function make(id: string, use: (id: string, signal: AbortSignal) => Promise<void>): Promise<void> {
    const work = new StoppableWork();
    making.set(id, work);
    return work.run((signal) => use(id, signal)).finally(() => making.delete(id));
  }

  const openHere = async (id: string, signal: AbortSignal): Promise<void> =>
    showOpened(await api.handOuts.openHere({ id }, { signal }));

  async function save(id: string, signal: AbortSignal): Promise<void> {
    const file = await api.handOuts.file({ id }, { signal });
    making.delete(id);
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
            <Button size="small" variant="primary" onclick={() => make(id, openHere)}>Mark my share</Button>
          {/if}
          <Button
            size="small"
            variant={needsSaving && !isOwn ? 'primary' : 'secondary'}
            icon={Download}
            label="Save the pack for {marker}"
            onclick={() => make(id, save)}
          >
            Save
          </Button>
          {#if making.has(id)}
            <Button
              size="small"
              icon={CircleStop}
              label="Stop making the pack for {marker}"
              onclick={making.get(id)?.stop}
            >
              Stop
            </Button>
          {:else}
            <Button
              size="small"
              variant="quiet"
              label="Withdraw the pack for {marker}"
              onclick={() => (withdrawing = pack)}
            >
              Withdraw
            </Button>
          {/if}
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
