<script lang="ts">
  import type { ClassOverview } from '../../api/types';
  import { isInSection, type SectionFilter } from '../../classroom/sections';
  import { alphabetically } from '../../common/alphabetically';
  import Button from '../components/Button.svelte';
  import Card from '../components/Card.svelte';
  import FileButton from '../components/FileButton.svelte';
  import Pager from '../components/Pager.svelte';
  import SearchBox from '../components/SearchBox.svelte';
  import SectionPicker from '../components/SectionPicker.svelte';
  import HideNames from '../mastery/HideNames.svelte';
  import { shownName } from '../mastery/students';
  import { importWork } from '../shared/add-files.svelte';
  import { whole } from '../shared/format';
  import { navigate } from '../shared/navigation.svelte';
  import { searchIn } from '../shared/search';
  import { workspace } from '../shared/workspace.svelte';
  import SetSectionDialog from './SetSectionDialog.svelte';

  interface Props {
    classId: string;
    students: ClassOverview['students'];
    onchange: () => void;
  }

  let { classId, students, onchange }: Props = $props();

  const PAGE_SIZE = 10;

  let search = $state('');
  let offset = $state(0);
  let section = $state<SectionFilter>();
  let tickedIds = $state.raw<number[]>([]);
  let isSetting = $state(false);

  const listed = $derived(
    students
      .map(({ id, displayName, email, login, number, section }, index) => ({
        id,
        section,
        name: shownName({ index, student: displayName }),
        identifiers: workspace.preferences.hideNames ? [] : [email, login, number],
      }))
      .filter((student) => isInSection(student, section))
      .sort((a, b) => alphabetically(a.name, b.name)),
  );
  const found = $derived(searchIn(listed, search, ({ name, identifiers }) => [name, ...identifiers].join(' ')));
  const ticked = $derived(students.filter(({ id }) => tickedIds.includes(id)));
  const areAllTicked = $derived(found.length > 0 && found.every(({ id }) => tickedIds.includes(id)));

  function find(typed: string): void {
    search = typed;
    offset = 0;
  }

  function choose(chosen: SectionFilter): void {
    section = chosen;
    offset = 0;
  }

  function tick(ids: number[], isTicked: boolean): void {
    tickedIds = [...tickedIds.filter((id) => !ids.includes(id)), ...(isTicked ? ids : [])];
  }

  function showSaved(): void {
    tickedIds = [];
    // Those who were moved may have been the last page of their section.
    if (section !== undefined) offset = 0;
    onchange();
  }
</script>

<Card title="Students">
  {#snippet actions()}
    <HideNames />
    <FileButton size="small" onpick={(files) => importWork(files, { classId })}>Add a roster</FileButton>
  {/snippet}
  <SectionPicker {students} value={section} onchange={choose} />
  {#if students.length > PAGE_SIZE}
    <SearchBox label="Find a student" value={search} onchange={find} />
  {/if}
  {#if students.length > 0}
    <div class="row apart">
      <label class="check small">
        <input
          type="checkbox"
          checked={areAllTicked}
          onchange={({ currentTarget }) =>
            tick(
              found.map(({ id }) => id),
              currentTarget.checked,
            )}
        />
        Select all {whole(found.length)}
      </label>
      <Button size="small" disabled={ticked.length === 0} onclick={() => (isSetting = true)}>
        Set section{ticked.length > 0 ? ` of ${whole(ticked.length)}` : ''}
      </Button>
    </div>
  {/if}
  <ul>
    {#each found.slice(offset, offset + PAGE_SIZE) as { id, name, identifiers, section } (id)}
      <li>
        <input
          type="checkbox"
          aria-label="Select {name}"
          checked={tickedIds.includes(id)}
          onchange={({ currentTarget }) => tick([id], currentTarget.checked)}
        />
        <button class="link" onclick={() => navigate({ screen: 'student', classId, studentId: id })}>
          {name}
        </button>
        <span class="muted small truncate">{identifiers.find((text) => text && text !== name)}</span>
        {#if section}<span class="small section">{section}</span>{/if}
      </li>
    {:else}
      <li class="muted">
        {search ? 'No student matches.' : 'Students are added with their answers, or from a roster.'}
      </li>
    {/each}
  </ul>
  <Pager thing="student" total={found.length} size={PAGE_SIZE} bind:offset />
</Card>

{#if isSetting}
  <SetSectionDialog {classId} {students} chosen={ticked} onsaved={showSaved} onclose={() => (isSetting = false)} />
{/if}

<style>
  li {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    padding-block: 0.4rem;
    border-top: 1px solid var(--line);
  }
  input {
    flex: none;
  }
  .truncate {
    flex: 1;
    text-align: right;
  }
  .section {
    max-width: 40%;
    overflow-wrap: anywhere;
  }
</style>
