<script lang="ts">
  import type { AssignmentOverview } from '../../api/types';
  import { sectionLabel } from '../../classroom/sections';
  import Folded from '../components/Folded.svelte';
  import Notice from '../components/Notice.svelte';
  import Table from '../components/Table.svelte';
  import { api } from '../connection';
  import { whole } from '../shared/format';
  import { Query } from '../shared/query.svelte';

  let { assignment }: { assignment: AssignmentOverview } = $props();

  const TITLE = 'Mean points by section';

  const query = new Query((signal) => api.exports.bySection({ assignmentId: assignment.id }, { signal }));
</script>

{#if query.error}
  <Notice tone="danger">{query.error}</Notice>
{:else if query.value && query.value.sections.length > 0}
  {const { sections, rows } = $derived(query.value)}
  <Folded title={TITLE} description={sections.map(sectionLabel).join(' · ')}>
    <div class="framed">
      <Table label={TITLE} class="small">
        {#snippet head()}
          <th>Question</th>
          <th class="number">Out of</th>
          {#each sections as section (section)}<th class="number">{sectionLabel(section)}</th>{/each}
        {/snippet}
        {#each rows as { title, text, outOf, means } (title)}
          <tr>
            <th scope="row" class="truncate">{title} <span class="muted">{text}</span></th>
            <td class="number">{outOf}</td>
            {#each means as { mean, students, waiting }, column (column)}
              <td class="number">
                {#if mean !== null}<strong>{mean.toFixed(2)}</strong>
                  <span class="muted">({whole(students)})</span>{/if}
                {#if waiting > 0}<p class="muted">{whole(waiting)} to mark</p>{:else if mean === null}–{/if}
              </td>
            {/each}
          </tr>
        {/each}
      </Table>
    </div>
    <p class="muted small">In brackets are the students in each mean. Those who were absent or excused are in none.</p>
  </Folded>
{/if}

<style>
  .truncate {
    max-width: 22rem;
  }
  th span {
    font-weight: normal;
  }
</style>
