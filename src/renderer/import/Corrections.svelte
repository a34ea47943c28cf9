<script lang="ts">
  import type { ImportOptions, TableShape } from '../../api/types';
  import Card from '../components/Card.svelte';
  import Field from '../components/Field.svelte';
  import Select from '../components/Select.svelte';
  import ColumnMapper from './ColumnMapper.svelte';

  interface Props {
    table: TableShape | null;
    options: ImportOptions;
    /** How far the files have been read again, while that goes on. */
    status?: string;
    onchange: (options: ImportOptions) => void;
  }

  let { table, options, status, onchange }: Props = $props();

  const AUTOMATIC = { value: undefined, label: 'Automatic' };
  const ENCODINGS = [
    AUTOMATIC,
    { value: 'utf-8', label: 'UTF-8' },
    { value: 'utf-16', label: 'UTF-16' },
    { value: 'windows-1252', label: 'Western European (Windows-1252)' },
    { value: 'macintosh', label: 'Western European (Mac)' },
    { value: 'windows-1250', label: 'Central European (Windows-1250)' },
    { value: 'windows-1251', label: 'Cyrillic (Windows-1251)' },
    { value: 'windows-1253', label: 'Greek (Windows-1253)' },
    { value: 'windows-1254', label: 'Turkish (Windows-1254)' },
    { value: 'windows-1255', label: 'Hebrew (Windows-1255)' },
    { value: 'windows-1256', label: 'Arabic (Windows-1256)' },
    { value: 'gb18030', label: 'Simplified Chinese (GB 18030)' },
    { value: 'big5', label: 'Traditional Chinese (Big5)' },
    { value: 'shift_jis', label: 'Japanese (Shift JIS)' },
    { value: 'euc-kr', label: 'Korean (EUC-KR)' },
  ];
  const DATE_ORDERS = [
    AUTOMATIC,
    { value: 'day-first', label: 'Day first (3 April)' },
    { value: 'month-first', label: 'Month first (4 March)' },
  ] as const;

  const change = (changed: ImportOptions): void => onchange({ ...options, ...changed });
</script>

<Card title="How it is read" description={status ?? 'Change anything here and the preview is made again.'}>
  {#if table}
    <ColumnMapper {table} chosen={options.columns} onchange={(columns) => change({ columns })} />
  {/if}
  <div class="fields">
    {#if table && table.sheets.length > 0}
      <Select
        label="Sheet"
        value={options.sheet}
        choices={[AUTOMATIC, ...table.sheets.map((sheet) => ({ value: sheet, label: sheet }))]}
        onchange={(sheet) => change({ sheet, columns: undefined })}
      />
    {:else}
      <Select
        label="Encoding"
        help="Change it if accents look wrong."
        value={options.encoding}
        choices={ENCODINGS}
        onchange={(encoding) => change({ encoding })}
      />
    {/if}
    {#if table}
      <Select
        label="Date order"
        help="How to read a date such as 03/04."
        value={options.dateOrder}
        choices={DATE_ORDERS}
        onchange={(dateOrder) => change({ dateOrder })}
      />
    {/if}
    <Field label="Pass mark" help="Scores of at least this count as right.">
      {#snippet children(control)}
        <input
          {...control}
          type="number"
          step="any"
          placeholder="None: only 0 and 1 count"
          value={options.passMark}
          onchange={({ currentTarget }) =>
            change({ passMark: currentTarget.value === '' ? undefined : currentTarget.valueAsNumber })}
        />
      {/snippet}
    </Field>
  </div>
</Card>
