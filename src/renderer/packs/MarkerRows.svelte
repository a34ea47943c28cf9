<script lang="ts">
  import { X } from '@lucide/svelte';
  import type { HandOutPreview } from '../../api/types';
  import Button from '../components/Button.svelte';
  import Table from '../components/Table.svelte';
  import { whole } from '../shared/format';
  import type { SharingForm } from './sharing-form.svelte';

  let { form, counts = [] }: { form: SharingForm; counts?: HandOutPreview['packs'] } = $props();

  const HEADINGS = { share: 'Share', question: 'Questions', section: 'Sections' };
  const { by } = $derived(form);
</script>

<div class="framed">
  <Table label="Markers">
    {#snippet head()}
      <th>Marker</th>
      <th>{HEADINGS[by]}</th>
      <th class="number">Answers</th>
      <th class="number">In the overlap</th>
      <th><span class="visually-hidden">Remove</span></th>
    {/snippet}
    {#each form.rows as row, place (row)}
      {const who = $derived(row.isOwn ? 'you' : `marker ${place + 1}`)}
      <tr>
        <td class="marker wraps">
          {#if row.isOwn}
            You
          {:else}
            <input aria-label="Name of {who}" placeholder="Name" required maxlength="200" bind:value={row.name} />
          {/if}
        </td>
        <td>
          {#if by === 'share'}
            <input
              class="weight"
              aria-label="Share of {who}"
              type="number"
              min="0.01"
              step="any"
              bind:value={row.weight}
            />
          {:else}
            <div class="row parts" role="group" aria-label="{HEADINGS[by]} of {who}">
              {#each form.choices[by] as { value, label } (value)}
                <label class="check">
                  <input
                    type="checkbox"
                    checked={form.partsOf(row, by).includes(value)}
                    onchange={() => form.toggle(row, by, value)}
                  /><bdi>{label}</bdi>
                </label>
              {/each}
            </div>
          {/if}
        </td>
        <td class="number">{counts[place] ? whole(counts[place].answers) : ''}</td>
        <td class="number">{counts[place] ? whole(counts[place].shared) : ''}</td>
        <td class="actions">
          <Button
            size="small"
            variant="quiet"
            icon={X}
            label={row.isOwn ? 'Remove my share' : `Remove ${who}`}
            disabled={form.rows.length === 1}
            onclick={() => form.remove(row)}
          />
        </td>
      </tr>
    {/each}
  </Table>
</div>

<style>
  td {
    padding-block: 0.375rem;
  }
  .marker {
    width: 14rem;
    min-width: 10rem;
  }
  input.weight {
    width: 5rem;
  }
  .parts {
    gap: 0 1rem;
  }
</style>
