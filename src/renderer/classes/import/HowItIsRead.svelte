<script lang="ts">
  import Button from '../../components/Button.svelte';
  import Select from '../../components/Select.svelte';
  import SheetOrEncoding from '../../datasets/import/SheetOrEncoding.svelte';
  import { fileNameOf } from '../../shared/format';
  import type { ClassImport } from './class-import.svelte';
  import LayoutMapper from './LayoutMapper.svelte';

  let { work }: { work: ClassImport } = $props();

  const CELL_KINDS = [
    { value: 'answers', label: 'Students’ answers' },
    { value: 'points', label: 'Points that I gave' },
  ] as const;

  let wantsMapper = $state(false);
  /** The file that the teacher last chose or corrected. */
  let current = $state<string>();

  const opened = $derived(work.opened.value);
  const tables = $derived(opened?.tables ?? []);
  const table = $derived(tables.find(({ name }) => name === current) ?? opened?.table);
  const options = $derived((table && work.byFile[table.name]) ?? {});
  const showsMapper = $derived(wantsMapper || options.layout || !work.shown?.questions.length);
  const unclearTable = $derived(opened?.asksForColumns ? opened.table : undefined);
</script>

{#if table}
  {const { name } = $derived(table)}
  <div class="fields">
    {#if tables.length > 1}
      <Select
        label="File"
        value={name}
        choices={tables.map((each) => ({ value: each.name, label: each.name }))}
        onchange={(chosen) => (current = chosen)}
      />
    {/if}
    {#if table.cells === 'answers' || table.cells === 'points'}
      <Select
        label="The cells hold"
        value={table.cells}
        choices={CELL_KINDS}
        onchange={(cells) => {
          current = name;
          work.readWith(name, { cells });
        }}
      />
    {/if}
    <SheetOrEncoding
      sheets={table.sheets}
      detected={table.encoding}
      {options}
      onchange={(changed) => {
        current = name;
        work.readWith(name, 'sheet' in changed ? { sheet: changed.sheet, layout: undefined } : changed);
      }}
    />
  </div>
  {#if showsMapper}
    <LayoutMapper
      {table}
      chosen={options.layout}
      mustConfirm={unclearTable?.name === name && !options.layout}
      onchange={(layout) => {
        current = name;
        work.readWith(name, { layout });
      }}
    />
    {#if unclearTable && unclearTable.name !== name}
      <div>
        <Button size="small" onclick={() => (current = unclearTable.name)}>Go on to {unclearTable.name}</Button>
      </div>
    {/if}
  {:else}
    <div><Button size="small" onclick={() => (wantsMapper = true)}>Choose the columns yourself</Button></div>
  {/if}
{:else}
  <!-- A file that cannot be opened may only be in another encoding. -->
  {const names = $derived(work.tables.paths.map(fileNameOf))}
  <div class="fields">
    <SheetOrEncoding
      options={work.byFile[names[0]] ?? {}}
      onchange={({ encoding }) => names.forEach((name) => work.readWith(name, { encoding }))}
    />
  </div>
{/if}
