<script lang="ts">
  import type { MappableTable, StudentColumnRole, TableLayout } from '../../../api/types';
  import Badge from '../../components/Badge.svelte';
  import Button from '../../components/Button.svelte';
  import Table from '../../components/Table.svelte';

  type Role =
    | StudentColumnRole
    | 'section'
    | 'time'
    | 'attempt'
    | 'question'
    | 'questionId'
    | 'answer'
    | 'reference'
    | 'questions';

  interface Props {
    table: MappableTable;
    chosen?: TableLayout;
    /** The table is not read until the teacher has agreed to the guess, or changed it. */
    mustConfirm: boolean;
    onchange: (layout: TableLayout | undefined) => void;
  }

  let { table, chosen, mustConfirm, onchange }: Props = $props();

  const ROLES: Record<string, Partial<Record<Role, string>>> = {
    'The student': {
      name: 'Name',
      first: 'First name',
      last: 'Last name',
      email: 'E-mail',
      login: 'Login',
      number: 'Student number',
      canvasId: 'Canvas id',
      section: 'Class or section',
    },
    'One row per student': { questions: 'Answers to a question' },
    'One row per answer': {
      answer: 'The answer',
      question: 'Which question',
      questionId: 'Question id',
      reference: 'Reference',
    },
    Other: { time: 'Time handed in', attempt: 'Attempt number' },
  };
  const ONLY_LONG: (Role | undefined)[] = ['answer', 'question', 'questionId', 'reference'];

  const headings = $derived(table.header.map((heading, column) => heading || `Column ${column + 1}`));

  // Assigned to as well as derived, because a half-made choice is not yet a layout.
  let roles = $derived.by(() => {
    const entries = Object.entries(chosen ?? table.layout);
    return headings.map(
      (_, column) => entries.find(([, columns]) => [columns].flat().includes(column))?.[0] as Role | undefined,
    );
  });
  const lacksAnswer = $derived(roles.some((role) => ONLY_LONG.includes(role)) && !roles.includes('answer'));

  /** Only `questions` can be given to several columns, and the two shapes do not mix. */
  function clashes(role: Role | undefined, other: Role | undefined): boolean {
    if (role === 'questions') return ONLY_LONG.includes(other);
    return role === other || (ONLY_LONG.includes(role) && other === 'questions');
  }

  function assign(column: number, role: Role | undefined): void {
    roles = roles.map((other, position) => (position === column ? role : clashes(role, other) ? undefined : other));
    if (!lacksAnswer) choose();
  }

  function choose(): void {
    const single = Object.fromEntries(
      roles.flatMap((role, position) => (role && role !== 'questions' ? [[role, position]] : [])),
    );
    const questions = [...roles.keys()].filter((position) => roles[position] === 'questions');
    const answer = roles.indexOf('answer');
    onchange(answer >= 0 ? { ...single, shape: 'long', answer } : { ...single, shape: 'wide', questions });
  }
</script>

<div class="row">
  <p class="small" role="status">
    {lacksAnswer ? 'Now choose the column that holds the answer.' : `Say what each column of ${table.name} holds.`}
  </p>
  {#if mustConfirm}
    <Button size="small" variant="primary" disabled={lacksAnswer} onclick={choose}>Read it like this</Button>
  {/if}
  {#if chosen}<Button size="small" variant="quiet" onclick={() => onchange(undefined)}>Undo my choices</Button>{/if}
</div>
<div class="framed">
  <Table label="Columns" class="small sample">
    {#snippet head()}
      {#each headings as heading, column (column)}
        <th>
          <p class="truncate" title={heading}>{heading}</p>
          <select
            aria-label="{heading} holds"
            bind:value={() => roles[column] ?? '', (role) => assign(column, role || undefined)}
          >
            <option value="">Not used</option>
            {#each Object.entries(ROLES) as [group, labels] (group)}
              <optgroup label={group}>
                {#each Object.entries(labels) as [value, label] (value)}<option {value}>{label}</option>{/each}
              </optgroup>
            {/each}
          </select>
          {#if table.unclear.includes(column)}<p class="unclear">
              <Badge tone="warning">Not understood</Badge>
            </p>{/if}
        </th>
      {/each}
    {/snippet}
    {#each table.firstRows as row, line (line)}
      <tr>
        {#each headings.keys() as column (column)}<td class={['truncate', { muted: !roles[column] }]}>
            {row[column]}
          </td>{/each}
      </tr>
    {/each}
  </Table>
</div>

<style>
  th,
  td {
    min-width: 13rem;
    max-width: 14rem;
  }
  th {
    vertical-align: top;
  }
  .unclear {
    margin-top: 0.25rem;
  }
  select {
    margin-top: 0.25rem;
    color: var(--text);
  }
</style>
