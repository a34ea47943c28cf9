<script lang="ts">
  import { X } from '@lucide/svelte';
  import Button from '../../components/Button.svelte';
  import FileButton from '../../components/FileButton.svelte';
  import { pathsOf } from '../../shared/add-files.svelte';
  import type { Tables } from '../../shared/drops.svelte';
  import { fileNameOf } from '../../shared/format';
  import { type ClassImport, PASTED } from './class-import.svelte';

  let { work }: { work: ClassImport } = $props();

  const { paths, pasted } = $derived(work.tables);
</script>

{#snippet file(name: string, others: Tables)}
  <li class="beside">
    <strong>{name}</strong>
    <span class="muted small">{work.shown?.files.find((read) => read.name === name)?.format}</span>
    <Button size="small" variant="quiet" icon={X} label="Remove {name}" onclick={() => work.keepOnly(others)} />
  </li>
{/snippet}

<ul aria-label="Files">
  {#if pasted !== undefined}{@render file(PASTED, { paths })}{/if}
  {#each paths as path, place (place)}{@render file(fileNameOf(path), {
      paths: paths.toSpliced(place, 1),
      pasted,
    })}{/each}
</ul>
<div>
  <FileButton size="small" onpick={async (files) => work.add({ paths: await pathsOf(files) })}>
    Add a roster, questions or more answers
  </FileButton>
</div>

<style>
  li {
    gap: 0.75rem;
    overflow-wrap: anywhere;
  }
</style>
