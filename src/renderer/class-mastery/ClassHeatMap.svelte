<script lang="ts">
  import type { ClassMastery } from '../../api/types';
  import { isInSection, type SectionFilter, sectionLabel } from '../../classroom/sections';
  import SaveButtons from '../charts/SaveButtons.svelte';
  import Card from '../components/Card.svelte';
  import Pager from '../components/Pager.svelte';
  import SearchBox from '../components/SearchBox.svelte';
  import SectionPicker from '../components/SectionPicker.svelte';
  import { heatMapRows } from '../mastery/heat-cells';
  import { needsSlant, skillsThatFit } from '../mastery/heat-layout';
  import { drawHeatMap } from '../mastery/heat-map-picture';
  import HeatLegend from '../mastery/HeatLegend.svelte';
  import HeatTable from '../mastery/HeatTable.svelte';
  import HideNames from '../mastery/HideNames.svelte';
  import { saveCsv, savePng } from '../shared/save';
  import { searchIn } from '../shared/search';
  import { workspace } from '../shared/workspace.svelte';
  import { captionOf } from './wording';

  interface Props {
    mastery: ClassMastery;
    section: SectionFilter;
    onsection: (section: SectionFilter) => void;
    onopen: (studentId: number, skill?: string) => void;
  }

  let { mastery, section, onsection, onopen }: Props = $props();

  const TITLE = 'Class by skill';
  const STUDENTS_PER_PAGE = 200;

  let width = $state(0);
  let typed = $state('');
  let studentOffset = $state(0);
  let skillOffset = $state(0);

  const { hideNames } = $derived(workspace.preferences);
  // The search box would show a name.
  const search = $derived(hideNames ? '' : typed);
  const members = $derived(mastery.rows.filter((row) => isInSection(row, section)));
  const found = $derived(searchIn(members, search, ({ student }) => student));
  const skillsPerPage = $derived(skillsThatFit(width));
  const onPage = <Value,>(values: Value[]): Value[] => values.slice(skillOffset, skillOffset + skillsPerPage);
  const rows = $derived(found.slice(studentOffset, studentOffset + STUDENTS_PER_PAGE));
  const shown = $derived({
    plainCounts: mastery.plainCounts,
    skills: onPage(mastery.skills),
    rows: rows.map((row) => ({
      ...row,
      chances: onPage(row.chances),
      attempts: onPage(row.attempts),
      right: onPage(row.right),
      ranges: row.ranges && onPage(row.ranges),
    })),
  });
  const caption = $derived(
    section === undefined ? captionOf(mastery) : `${sectionLabel(section)}, ${captionOf(mastery)}`,
  );

  function find(text: string): void {
    typed = text;
    studentOffset = 0;
  }

  function choose(section: SectionFilter): void {
    studentOffset = 0;
    onsection(section);
  }
</script>

<Card
  title={TITLE}
  description={mastery.plainCounts
    ? 'How many of each student’s answers were right. Choose one to see their timeline.'
    : 'Each student’s chance, in percent, of getting the next answer right, with its likely range below. The fewer the answers, the wider the range. Choose a student to see their timeline.'}
>
  {#snippet actions()}
    <HideNames />
    <SaveButtons
      subject={TITLE}
      formats={{
        PNG: () => savePng(`${TITLE} - ${caption}`, drawHeatMap({ ...mastery, rows }, TITLE, caption)),
        CSV: () => saveCsv(`${TITLE} - ${caption}`, heatMapRows([{ ...mastery, rows: members }])),
      }}
    />
  {/snippet}

  <div class="row toolbar" bind:clientWidth={width}>
    <SectionPicker students={mastery.rows} value={section} onchange={choose} />
    <div class="search small">
      <SearchBox
        label={hideNames ? 'Names are hidden' : 'Find a student'}
        disabled={hideNames}
        value={search}
        onchange={find}
      />
    </div>
    <HeatLegend heatMap={shown} />
    <Pager thing="student" total={found.length} size={STUDENTS_PER_PAGE} bind:offset={studentOffset} />
    <Pager thing="skill" total={mastery.skills.length} size={skillsPerPage} bind:offset={skillOffset} />
  </div>
  {#if rows.length > 0}
    <HeatTable
      heatMap={shown}
      slanted={needsSlant(shown.skills, width)}
      onopen={(row, column) => onopen(rows[row].studentId, column === undefined ? undefined : shown.skills[column])}
    />
  {:else}
    <p class="muted">No student matches.</p>
  {/if}
</Card>

<style>
  .toolbar {
    column-gap: 1.5rem;
  }
  .toolbar:has(:global(select)) {
    align-items: end;
  }
  .search {
    width: 13rem;
  }
</style>
