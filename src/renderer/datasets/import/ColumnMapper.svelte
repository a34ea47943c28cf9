<script lang="ts" generics="Role extends string">
  import Badge from '../../components/Badge.svelte';
  import Scroller from '../../components/Scroller.svelte';
  import Select from '../../components/Select.svelte';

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

<div class="sample">
  <Scroller label="The first rows">
    <table class="table small">
      <thead>
        <tr>
          {#each headings as heading, column (column)}
            <th>
              {heading}
              {#each rolesOf(column) as role (role)}<Badge tone="accent">{role}</Badge>{/each}
            </th>
          {/each}
        </tr>
      </thead>
      <tbody>
        {#each table.firstRows.slice(0, ROWS_SHOWN) as row, index (index)}
          <tr>
            {#each headings.keys() as column (column)}
              <td class={['truncate', { muted: rolesOf(column).length === 0 }]}>{row[column]}</td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </Scroller>
</div>

<style>
  .roles {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(9rem, 1fr));
    gap: 0.75rem;
  }
  .sample {
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  thead {
    background: var(--sunken);
  }
  .table td {
    max-width: 16rem;
    padding-block: 0.35rem;
  }
</style>
