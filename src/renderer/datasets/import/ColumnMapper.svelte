<script lang="ts" generics="Role extends string">
  import Badge from '../../components/Badge.svelte';
  import Select from '../../components/Select.svelte';
  import Table from '../../components/Table.svelte';

  type ColumnChoice = Partial<Record<Role, number | null>>;

  interface Props {
    roles: [role: Role, label: string][];
    table: { header: string[]; firstRows: string[][]; columns: ColumnChoice };
    /** The user's own choices, which override the table's guesses. */
    chosen?: ColumnChoice;
    onchange: (chosen: ColumnChoice) => void;
  }

  let { roles, table, chosen, onchange }: Props = $props();

  const ROWS_SHOWN = 5;

  const columns: ColumnChoice = $derived({ ...table.columns, ...chosen });
  const headings = $derived(table.header.map((heading, column) => heading || `Column ${column + 1}`));
  const choices = $derived([{ value: null, label: 'None' }, ...headings.map((label, value) => ({ value, label }))]);
  const rolesOf = (column: number): string[] =>
    roles.filter(([role]) => columns[role] === column).map(([, label]) => label);
</script>

<div class="roles" role="group" aria-label="Columns">
  {#each roles as [role, label] (role)}
    <Select
      {label}
      value={columns[role] ?? null}
      {choices}
      onchange={(column) => onchange({ ...chosen, [role]: column })}
    />
  {/each}
</div>

<div class="framed">
  <Table label="The first rows" class="small sample">
    {#snippet head()}
      {#each headings as heading, column (column)}
        <th>
          {heading}
          {#each rolesOf(column) as role (role)}<Badge tone="accent">{role}</Badge>{/each}
        </th>
      {/each}
    {/snippet}
    {#each table.firstRows.slice(0, ROWS_SHOWN) as row, index (index)}
      <tr>
        {#each headings.keys() as column (column)}
          <td class={['truncate', { muted: rolesOf(column).length === 0 }]}>{row[column]}</td>
        {/each}
      </tr>
    {/each}
  </Table>
</div>

<style>
  .roles {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(9rem, 1fr));
    gap: 0.75rem;
  }
  td {
    max-width: 16rem;
    padding-block: 0.35rem;
  }
</style>
