<script lang="ts">
  import type { CellChange, GradebookPreview, GradebookRow } from '../../api/types';
  import Badge from '../components/Badge.svelte';
  import Pager from '../components/Pager.svelte';
  import Table from '../components/Table.svelte';
  import { OUTCOME_LOOKS } from './wording';

  interface Props {
    preview: GradebookPreview;
    onmatch: (line: number, studentId: number | null) => void;
  }

  let { preview, onmatch }: Props = $props();

  const PAGE_SIZE = 15;
  let offset = $state(0);

  /** What needs the teacher comes first. A row that was asked about stays in its place once answered. */
  function rank({ doubt, outcome, mark, cappedFrom }: GradebookRow): number {
    if (doubt?.candidates.length) return 0;
    if (outcome === 'other-section' || outcome === 'not-chosen') return 4;
    if (cappedFrom !== undefined) return 1;
    if (OUTCOME_LOOKS[outcome].tone === 'warning' || (outcome === 'filled' && mark.before !== '')) return 1;
    return doubt ? 3 : 2;
  }

  const rows = $derived(preview.rows.toSorted((a, b) => rank(a) - rank(b)));
  const hasFeedback = $derived(rows.some(({ feedback }) => feedback));

  function choicesFor({ student, doubt }: GradebookRow): GradebookPreview['missing'] {
    const likely = (id: number): number => Number(doubt?.candidates.includes(id));
    return [...(student ? [student] : []), ...preview.missing].sort((a, b) => likely(b.id) - likely(a.id));
  }
</script>

{#snippet changed({ before, after }: CellChange)}
  {#if before === after}
    <span class="muted">{before}</span>
  {:else if after.startsWith(`${before}\n`)}
    <span class="muted">{before}</span><ins>{after.slice(before.length)}</ins>
  {:else}
    {#if before}<del class="muted">{before}</del> →{/if}
    <ins>{after}</ins>
  {/if}
{/snippet}

<div class="framed">
  <Table label="Changes to the file">
    {#snippet head()}
      <th>In the file</th>
      <th>What happens</th>
      <th class="number">Mark</th>
      {#if hasFeedback}<th>Feedback</th>{/if}
    {/snippet}
    {#each rows.slice(offset, offset + PAGE_SIZE) as row (row.line)}
      {const { label, tone } = $derived(OUTCOME_LOOKS[row.outcome])}
      <tr>
        <th scope="row" class="name">
          <strong><bdi>{row.name}</bdi></strong>
          <span class="muted small">{row.identifier}</span>
          {#if row.doubt && (row.doubt.candidates.length > 0 || choicesFor(row).length > 0)}
            <p class="muted small">{row.doubt.reason}</p>
            <select
              aria-label="Who is {row.name} on line {row.line}?"
              bind:value={
                () => (row.outcome === 'doubtful' ? 'asking' : (row.student?.id ?? null)),
                (id) => id !== 'asking' && onmatch(row.line, id)
              }
            >
              {#if row.outcome === 'doubtful'}<option value="asking" disabled>Choose a student…</option>{/if}
              {#each choicesFor(row) as { id, name } (id)}<option value={id}>{name}</option>{/each}
              <option value={null}>Nobody in this class</option>
            </select>
          {/if}
        </th>
        <td>
          <Badge {tone}>{label}</Badge>
          {#if row.cappedFrom !== undefined}<Badge tone="warning">Capped from {row.cappedFrom}</Badge>{/if}
        </td>
        <td class="number">{@render changed(row.mark)}</td>
        {#if hasFeedback}<td class="feedback small">
            {#if row.feedback}{@render changed(row.feedback)}{/if}
          </td>{/if}
      </tr>
    {/each}
  </Table>
</div>
<Pager thing="row" total={rows.length} size={PAGE_SIZE} bind:offset />

<style>
  th[scope='row'],
  td {
    padding-block: 0.375rem;
  }
  .framed select {
    max-width: 18rem;
    margin-block: 0.25rem;
  }
  ins {
    text-decoration: none;
  }
  .number ins {
    font-weight: 600;
  }
  .feedback {
    width: 40%;
    min-width: 12rem;
    white-space: pre-line;
    overflow-wrap: anywhere;
  }
</style>
