<script lang="ts">
  import type { ClassMastery } from '../../api/types';
  import { sectionLabel } from '../../classroom/sections';
  import { countOf } from '../../common/wording';
  import SaveButtons from '../charts/SaveButtons.svelte';
  import Folded from '../components/Folded.svelte';
  import Table from '../components/Table.svelte';
  import { percent } from '../shared/format';
  import { csvRowsOf, saveCsv } from '../shared/save';

  let { mastery }: { mastery: ClassMastery } = $props();

  const TITLE = 'Skills by section';

  const { skills, bySection, plainCounts } = $derived(mastery);

  function save(): void {
    const rows = bySection.flatMap(({ section, skills: means }) =>
      means.map(({ chance, students }, column) => ({
        section: sectionLabel(section),
        skill: skills[column],
        students,
        mean: chance ?? '',
      })),
    );
    saveCsv(`${TITLE} - ${mastery.className}`, csvRowsOf(rows));
  }
</script>

<Folded title={TITLE} description={bySection.map(({ section }) => sectionLabel(section)).join(' · ')}>
  <div class="row apart">
    <p class="muted small">
      The mean {plainCounts ? 'share of answers right' : 'chance of getting the next answer right'}, among the students
      who have answered on the skill.
    </p>
    <SaveButtons subject={TITLE} formats={{ CSV: save }} />
  </div>
  <div class="framed">
    <Table label={TITLE} class="small">
      {#snippet head()}
        <th>Skill</th>
        {#each bySection as { section } (section)}<th class="number">{sectionLabel(section)}</th>{/each}
      {/snippet}
      {#each skills as skill, column (skill)}
        <tr>
          <th scope="row">{skill}</th>
          {#each bySection as { section, skills: means } (section)}
            {const { chance, students } = $derived(means[column])}
            <td class="number">
              {#if chance === null}
                <span class="muted">No marks yet</span>
              {:else}
                <strong>{percent(chance)}</strong> <span class="muted">· {countOf(students, 'student')}</span>
              {/if}
            </td>
          {/each}
        </tr>
      {/each}
    </Table>
  </div>
</Folded>
