<script lang="ts">
  import Button from '../../components/Button.svelte';
  import SheetOrEncoding from '../../import/SheetOrEncoding.svelte';
  import type { ClassImport } from './class-import.svelte';
  import LayoutMapper from './LayoutMapper.svelte';

  let { work }: { work: ClassImport } = $props();
  let asked = $state(false);

  const table = $derived(work.reading.value?.table);
  const mapping = $derived(asked || work.options.layout || !work.shown?.questions.length);
</script>

{#if table && mapping}
  <LayoutMapper {table} chosen={work.options.layout} onchange={(layout) => work.readWith({ layout })} />
{:else if table}
  <div><Button size="small" onclick={() => (asked = true)}>Choose the columns yourself</Button></div>
{/if}
<div class="fields">
  <SheetOrEncoding
    sheets={table?.sheets}
    options={work.options}
    onchange={(changed) => work.readWith('sheet' in changed ? { sheet: changed.sheet, layout: undefined } : changed)}
  />
</div>
