<script lang="ts">
  import SaveButtons from '../charts/SaveButtons.svelte';
  import Card from '../components/Card.svelte';
  import Loaded from '../components/Loaded.svelte';
  import Pager from '../components/Pager.svelte';
  import SearchBox from '../components/SearchBox.svelte';
  import { api } from '../connection';
  import { navigate, redirect, type MasteryView } from '../shared/navigation.svelte';
  import { afterTyping } from '../shared/pause';
  import { Query } from '../shared/query.svelte';
  import { saveCsv, savePng } from '../shared/save';
  import { searchIn } from '../shared/search';
  import { workspace } from '../shared/workspace.svelte';
  import { describeTimes, withAsOf } from './as-of';
  import AsOfBar from './AsOfBar.svelte';
  import { heatMapRows } from './heat-cells';
  import { needsSlant, skillsThatFit } from './heat-layout';
  import HeatLegend from './HeatLegend.svelte';
  import { drawHeatMap } from './heat-map-picture';
  import HeatTable from './HeatTable.svelte';
  import HideNames from './HideNames.svelte';
  import SaveWholeClass from './SaveWholeClass.svelte';
  import type { MasterySource } from './source';
  import { ROLES } from './students';

  let { source, view, caption }: { source: MasterySource; view: MasteryView; caption: string } = $props();

  const TITLE = 'Class by skill';
  const STUDENTS_PER_PAGE = 40;

  let width = $state(0);
  const skillsPerPage = $derived(skillsThatFit(width));
  const { skillSearch = '', role, asOf, studentOffset = 0, skillOffset = 0 } = $derived(view);
  // The search box would show a name.
  const search = $derived(workspace.preferences.hideNames ? '' : (view.search ?? ''));

  const page = new Query(async (signal) => {
    const request = { ...source, search, role, asOf, offset: studentOffset, limit: STUDENTS_PER_PAGE };
    const wanted = { search: skillSearch, start: skillOffset, end: skillOffset + skillsPerPage };
    await afterTyping(signal);
    const summaries = await api.mastery.skills({ datasetId: request.datasetId }, { signal });
    const found = searchIn(summaries, wanted.search, ({ skill }) => skill).map(({ skill }) => skill);
    const skills = found.slice(wanted.start, wanted.end);
    const heatMap = await api.mastery.heatMap({ ...request, skills }, { signal });
    return { ...heatMap, offset: request.offset, foundSkills: found };
  });
  const times = new Query((signal) => api.mastery.times(source, { signal }));
  const clockTimes = $derived(times.value?.clockTimes);
  const datedCaption = $derived(withAsOf(caption, page.value?.asOf, clockTimes));
  const fileName = $derived(`${TITLE} - ${datedCaption}`);
  const shown = $derived(page.value?.rows.length && page.value.skills.length ? page.value : undefined);

  // The source goes into the route, so that the view does not switch when a newer run finishes.
  const change = (changed: MasteryView): void => redirect({ ...view, ...source, ...changed, screen: 'mastery' });

  function open(row: number, column?: number): void {
    if (!shown) return;
    const firstSkill = column === undefined ? undefined : shown.skills[column];
    navigate({ ...view, ...source, screen: 'mastery', search, position: shown.offset + row, firstSkill });
  }
</script>

<Card
  title={TITLE}
  description="Each student’s chance, in percent, of getting the next answer right. Choose one to see how they got there."
>
  {#snippet actions()}
    <HideNames />
    {#if shown}
      <SaveButtons
        subject={TITLE}
        formats={{
          PNG: () => savePng(fileName, drawHeatMap(shown, TITLE, datedCaption)),
          CSV: () => saveCsv(fileName, heatMapRows([shown], clockTimes)),
        }}
      />
    {/if}
  {/snippet}

  <div class="toolbar row apart" bind:clientWidth={width}>
    <div class="filters">
      <SearchBox
        label={workspace.preferences.hideNames ? 'Names are hidden' : 'Find a student'}
        disabled={workspace.preferences.hideNames}
        value={search}
        onchange={(search) => change({ search, studentOffset: 0 })}
      />
      <SearchBox
        label="Find a skill"
        value={skillSearch}
        onchange={(skillSearch) => change({ skillSearch, skillOffset: 0 })}
      />
      <select
        aria-label="Which students"
        bind:value={() => role ?? '', (role) => change({ role: role || undefined, studentOffset: 0 })}
      >
        <option value="">All students</option>
        {#each Object.entries(ROLES) as [value, { label }] (value)}<option {value}>{label}</option>{/each}
      </select>
    </div>
    {#if page.value}
      <div class="pagers row apart">
        <Pager
          thing="student"
          total={page.value.total}
          size={STUDENTS_PER_PAGE}
          bind:offset={() => studentOffset, (studentOffset) => change({ studentOffset })}
        />
        <Pager
          thing="skill"
          total={page.value.foundSkills.length}
          size={skillsPerPage}
          bind:offset={() => skillOffset, (skillOffset) => change({ skillOffset })}
        />
      </div>
    {/if}
  </div>

  {#if times.value}
    <AsOfBar {asOf} {clockTimes} onchange={change}>{describeTimes(times.value, asOf)}</AsOfBar>
  {/if}

  <Loaded query={page} waiting="Tracing the class…">
    {#snippet children({ total, skills, rows, foundSkills })}
      {#if shown}
        <HeatLegend heatMap={shown} />
        <HeatTable heatMap={shown} slanted={needsSlant(skills, width)} onopen={open} />
        <div class="toolbar row apart">
          <p class="muted small">
            These are estimates, and may fit students that the model was trained on better than others.
          </p>
          {#if rows.length < total || skills.length < foundSkills.length}
            <SaveWholeClass
              name={fileName}
              students={{ ...source, search, role, asOf }}
              {clockTimes}
              {total}
              skills={foundSkills}
            />
          {/if}
        </div>
      {:else}
        <p class="none muted">No {total === 0 ? 'student' : 'skill'} matches.</p>
      {/if}
    {/snippet}
  </Loaded>
</Card>

<style>
  .toolbar,
  .pagers {
    gap: 0.5rem 1rem;
  }
  .filters {
    display: grid;
    flex: 1 1 26rem;
    grid-template-columns: minmax(0, 13rem) minmax(0, 11rem) 7.75rem;
    gap: 0.5rem;
    font-size: var(--font-small);
  }
  .none {
    padding: 3rem;
    text-align: center;
  }
</style>
