<script lang="ts">
  import { X } from '@lucide/svelte';
  import type { StudyKind } from '../../api/types';
  import Button from '../components/Button.svelte';
  import FileButton from '../components/FileButton.svelte';
  import InputField from '../components/InputField.svelte';
  import { pathsOf } from '../shared/add-files.svelte';
  import { fileNameOf } from '../shared/format';
  import { type OutsideRow, predictionFileAt } from './outside-rows';

  interface Props {
    row: OutsideRow;
    kind: StudyKind;
    /** The names of the study's data sets. */
    sets: string[];
  }

  let { row = $bindable(), kind, sets }: Props = $props();

  async function add(files: File[]): Promise<void> {
    const paths = await pathsOf(files);
    row.files = [...row.files.filter(({ path }) => !paths.includes(path)), ...paths.map(predictionFileAt)];
  }
</script>

<div class="row name">
  <div class="grows"><InputField label="Name of the row" maxlength={200} bind:value={row.label} /></div>
  <FileButton onpick={add}>Add files of predictions</FileButton>
</div>
{#if row.files.length > 0}
  <ul aria-label="Files of {row.label}">
    {#each row.files as file, index (file.path)}
      {const name = $derived(fileNameOf(file.path))}
      <li class="row">
        <span class="grows truncate" title={name}>{name}</span>
        {#if sets.length > 1}
          <select aria-label="Data set of {name}" bind:value={file.set}>
            <option value={undefined}>Data set by its ids</option>
            {#each sets as set (set)}<option value={set}>{set}</option>{/each}
          </select>
        {/if}
        {#if kind === 'tracing'}
          <label class="muted small">
            Fold
            <input type="number" min="1" placeholder="By its ids" aria-label="Fold of {name}" bind:value={file.fold} />
          </label>
        {/if}
        <label class="muted small">
          Seed
          <input type="number" min="0" placeholder="None" aria-label="Seed of {name}" bind:value={file.seed} />
        </label>
        <Button
          variant="quiet"
          size="small"
          icon={X}
          label="Remove {name}"
          onclick={() => row.files.splice(index, 1)}
        />
      </li>
    {/each}
  </ul>
{/if}

<style>
  .name {
    align-items: end;
  }
  .grows {
    flex: 1 1 8rem;
    min-width: 0;
  }
  .name .grows {
    max-width: 20rem;
  }
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.35rem;
  }
  label {
    display: flex;
    align-items: center;
    gap: 0.4rem;
  }
  input {
    width: 7rem;
    color: var(--text);
  }
  select {
    width: 11rem;
  }
</style>
