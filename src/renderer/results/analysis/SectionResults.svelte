<script lang="ts">
  import type { SectionMeans } from '../../../api/types';
  import { sectionLabel } from '../../../classroom/sections';
  import Card from '../../components/Card.svelte';
  import Table from '../../components/Table.svelte';
  import { whole } from '../../shared/format';

  let { means: bySection }: { means: SectionMeans } = $props();

  const TITLE = 'Mean points by section';
  /** More would not fit across a printed page. */
  const MOST_COLUMNS = 6;

  const { sections, rows } = $derived(bySection);
  const tableCount = $derived(Math.ceil(sections.length / MOST_COLUMNS));
  const columns = $derived(Math.ceil(sections.length / tableCount));
</script>

{#if sections.length > 0}
  <Card title={TITLE} description="In brackets are the students in each mean." flush>
    {#each { length: tableCount }, table}
      {const first = $derived(table * columns)}
      {const own = $derived(sections.slice(first, first + columns).map(sectionLabel))}
      <div class={['unbroken', table > 0 && 'further']}>
        <Table label={tableCount > 1 ? `${TITLE}: ${own[0]} to ${own.at(-1)}` : TITLE} class="small">
          {#snippet head()}
            <th>Question</th>
            <th class="number">Out of</th>
            {#each own as label, column (column)}<th class="number"><p class="section wraps">{label}</p></th>{/each}
          {/snippet}
          {#each rows as { title, text, outOf, means }, place (place)}
            <tr>
              <th scope="row" class="truncate"><strong>{title}</strong> <bdi class="muted">{text}</bdi></th>
              <td class="number">{outOf}</td>
              {#each means.slice(first, first + columns) as { mean, students, waiting }, column (column)}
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
    {/each}
  </Card>
{/if}

<style>
  /* It takes the width that the figures leave. */
  .truncate {
    width: 100%;
    min-width: 6rem;
    max-width: 0;
  }
  .section {
    width: max-content;
    max-width: 7rem;
    margin-left: auto;
    white-space: normal;
  }
  .further {
    padding-top: 1rem;
    border-top: 1px solid var(--line);
  }
</style>
