<script lang="ts">
  import type { ColumnRole, ImportOptions, TableShape } from '../../../api/types';
  import Card from '../../components/Card.svelte';
  import InputField from '../../components/InputField.svelte';
  import Select from '../../components/Select.svelte';
  import ColumnMapper from './ColumnMapper.svelte';
  import SheetOrEncoding from './SheetOrEncoding.svelte';

  interface Props {
    table: TableShape | null;
    options: ImportOptions;
    /** How far the files have been read again, while that goes on. */
    status?: string;
    onchange: (options: ImportOptions) => void;
  }

  let { table, options, status, onchange }: Props = $props();

  const ROLES: [ColumnRole, string][] = [
    ['student', 'Student'],
    ['skill', 'Skill'],
    ['correct', 'Correct'],
    ['item', 'Item'],
    ['time', 'Time'],
    ['order', 'Order'],
    ['duration', 'Duration'],
    ['hints', 'Hints'],
    ['attempts', 'Attempts'],
    ['group', 'Group'],
  ];
  const UNITS = [
    { value: undefined, label: 'Automatic' },
    { value: 'milliseconds', label: 'Milliseconds' },
    { value: 'seconds', label: 'Seconds' },
    { value: 'minutes', label: 'Minutes' },
    { value: 'hours', label: 'Hours' },
    { value: 'days', label: 'Days' },
    { value: 'weeks', label: 'Weeks' },
  ] as const;
  const DATE_ORDERS = [
    { value: undefined, label: 'Automatic' },
    { value: 'day-first', label: 'Day first (3 April)' },
    { value: 'month-first', label: 'Month first (4 March)' },
  ] as const;

  const roles = $derived(ROLES.filter(([role]) => table && role in table.columns));
  const change = (changed: ImportOptions): void => onchange({ ...options, ...changed });
</script>

<Card title="How it is read" description={status ?? 'Change anything here and the preview is made again.'}>
  {#if table}
    <ColumnMapper {roles} {table} chosen={options.columns} onchange={(columns) => change({ columns })} />
  {/if}
  <div class="fields">
    <SheetOrEncoding sheets={table?.sheets} detected={table?.encoding} {options} onchange={change} />
    {#if table}
      <Select
        label="Date order"
        help="How to read a date such as 03/04."
        value={options.dateOrder}
        choices={DATE_ORDERS}
        onchange={(dateOrder) => change({ dateOrder })}
      />
      <Select
        label="Unit of times"
        help="What a plain number counts."
        value={options.timeUnit}
        choices={UNITS}
        onchange={(timeUnit) => change({ timeUnit })}
      />
      <Select
        label="Unit of durations"
        help="They are stored in seconds."
        value={options.durationUnit}
        choices={UNITS}
        onchange={(durationUnit) => change({ durationUnit })}
      />
    {/if}
    <InputField
      label="Pass mark"
      help="Scores of at least this count as right."
      type="number"
      step="any"
      placeholder="None"
      bind:value={() => options.passMark, (passMark) => change({ passMark: passMark ?? undefined })}
      onblur={({ currentTarget }) => currentTarget.validity.badInput && (currentTarget.value = '')}
    />
  </div>
</Card>
