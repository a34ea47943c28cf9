<script lang="ts">
  import type { GridRow } from '../../api/types';
  import { policyWordsOf } from '../../classroom/policies';
  import { countOf } from '../../common/wording';
  import Dialog from '../components/Dialog.svelte';
  import Pager from '../components/Pager.svelte';
  import { api } from '../connection';
  import StudentPolicyDialog from '../policies/StudentPolicyDialog.svelte';
  import type { Grid } from './grid.svelte';
  import StudentRow from './StudentRow.svelte';

  let { grid }: { grid: Grid } = $props();

  /** A longer table would be too slow to draw again at each key. The page follows the cell in use. */
  const PAGE_SIZE = 40;

  let leaving = $state.raw<GridRow>();
  let adjusting = $state<number>();

  const offset = $derived(grid.place.row - (grid.place.row % PAGE_SIZE));
  const assignmentId = $derived(grid.data.id);

  const paperMarksOf = ({ cells }: GridRow): number =>
    cells.filter((cell) => cell.status === 'paper' && grid.textOf(cell) !== '').length;
  const setAbsent = ({ studentId, cells }: GridRow): Promise<void> =>
    grid.change(() => {
      const lost = cells.filter(({ status }) => status === 'paper').map(({ answerId }) => answerId);
      return grid.reasons.saveOutsideHistory(studentId, lost, () => api.paper.setAbsent({ assignmentId, studentId }));
    });
</script>

<div class="panel">
  <table role="grid" aria-label="Points" aria-busy={grid.isSaving}>
    <thead class="small">
      <tr>
        <th class="student">Student</th>
        {#each grid.data.questions as question, column (question.id)}
          <th class={{ active: column === grid.place.column }} title={question.text}>
            Q{column + 1} <span class="muted">/{question.points}</span>
            {#if !question.text && question.label !== `Q${column + 1}`}<p class="label muted tiny truncate">
                {question.label}
              </p>{/if}
            {#each policyWordsOf(question) as word (word)}<p class="muted tiny">{word}</p>{/each}
          </th>
        {/each}
        <th class="total">Total</th>
      </tr>
    </thead>
    <tbody>
      {#each grid.rows.slice(offset, offset + PAGE_SIZE) as student, place (student.studentId)}
        <StudentRow
          {grid}
          {student}
          row={offset + place}
          onabsent={() => (paperMarksOf(student) > 0 ? (leaving = student) : setAbsent(student))}
          onpresent={() => grid.change(() => api.paper.setPresent({ assignmentId, studentId: student.studentId }))}
          onadjust={() => (adjusting = student.studentId)}
        />
      {/each}
    </tbody>
  </table>
</div>
<Pager
  thing="student"
  total={grid.rows.length}
  size={PAGE_SIZE}
  bind:offset={() => offset, (row) => grid.moveTo({ ...grid.place, row })}
/>

{#if leaving}
  {const student = $derived(leaving)}
  <Dialog
    title="Set {student.name} absent?"
    confirmLabel="Set absent"
    destructive
    onconfirm={() => setAbsent(student)}
    onclose={() => (leaving = undefined)}
  >
    <p class="muted">
      This removes {countOf(paperMarksOf(student), 'mark')} for their work on paper, with any comments. Undo does not bring
      those back, but a backup is made first.
    </p>
  </Dialog>
{:else if adjusting !== undefined}
  <StudentPolicyDialog
    {assignmentId}
    studentId={adjusting}
    onsaved={() => grid.change()}
    onclose={() => (adjusting = undefined)}
  />
{/if}

<style>
  div {
    --name-width: 10rem;
    max-height: max(14rem, 100vh - 17.5rem);
    overflow: auto;
    /* A cell that is moved to must not lie under the headings, the names or the totals. */
    scroll-padding: 3.5rem 16rem 0.5rem calc(var(--name-width) + 2rem);
  }
  table {
    width: 100%;
    border-spacing: 0;
  }
  th {
    position: sticky;
    z-index: 3;
    top: 0;
    min-width: 4.25rem;
    padding: 0.5rem 0.4rem;
    border-bottom: 1px solid var(--line-strong);
    background: var(--sunken);
    font-weight: 550;
    vertical-align: top;
  }
  .label {
    max-width: 5rem;
  }
  .active {
    background: var(--accent-soft);
  }
  .student,
  .total {
    z-index: 4;
    padding-inline: 0.75rem;
    text-align: left;
  }
  .student {
    left: 0;
  }
  .total {
    right: 0;
    width: 100%;
    min-width: 13rem;
  }
  @media (width < 54rem) {
    div {
      --name-width: 6rem;
      scroll-padding-right: 0;
    }
    .total {
      right: auto;
    }
  }
</style>
