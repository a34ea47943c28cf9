<script lang="ts">
  import type { ClassOverview } from '../../api/types';
  import Card from '../components/Card.svelte';
  import FileButton from '../components/FileButton.svelte';
  import Pager from '../components/Pager.svelte';
  import SearchBox from '../components/SearchBox.svelte';
  import HideNames from '../mastery/HideNames.svelte';
  import { shownName } from '../mastery/students';
  import { importWork } from '../shared/add-files.svelte';
  import { navigate } from '../shared/navigation.svelte';
  import { searchIn } from '../shared/search';
  import { workspace } from '../shared/workspace.svelte';

  let { classId, students }: { classId: string; students: ClassOverview['students'] } = $props();

  const PAGE_SIZE = 10;
  const { compare } = new Intl.Collator(undefined, { numeric: true });

  let search = $state('');
  let offset = $state(0);

  const listed = $derived(
    students
      .map(({ id, displayName, email, login, number }, index) => ({
        id,
        name: shownName({ index, student: displayName }),
        identifiers: workspace.preferences.hideNames ? [] : [email, login, number],
      }))
      .sort((a, b) => compare(a.name, b.name)),
  );
  const found = $derived(searchIn(listed, search, ({ name, identifiers }) => [name, ...identifiers].join(' ')));

  function find(typed: string): void {
    search = typed;
    offset = 0;
  }
</script>

<Card title="Students">
  {#snippet actions()}
    <HideNames />
    <FileButton size="small" onpick={(files) => importWork(files, { classId })}>Add a roster</FileButton>
  {/snippet}
  {#if students.length > PAGE_SIZE}
    <SearchBox label="Find a student" value={search} onchange={find} />
  {/if}
  <ul>
    {#each found.slice(offset, offset + PAGE_SIZE) as { id, name, identifiers } (id)}
      <li class="apart">
        <button class="link" onclick={() => navigate({ screen: 'class-mastery', classId, studentId: id })}>
          {name}
        </button>
        <span class="muted small truncate">{identifiers.find((text) => text && text !== name)}</span>
      </li>
    {:else}
      <li class="apart muted">
        {search ? 'No student matches.' : 'Students are added with their answers, or from a roster.'}
      </li>
    {/each}
  </ul>
  <Pager thing="student" total={found.length} size={PAGE_SIZE} bind:offset />
</Card>

<style>
  li {
    align-items: baseline;
    gap: 1rem;
    padding-block: 0.4rem;
    border-top: 1px solid var(--line);
  }
</style>
