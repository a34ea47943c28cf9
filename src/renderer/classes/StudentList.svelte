<script lang="ts">
  import type { ClassOverview } from '../../api/types';
  import Card from '../components/Card.svelte';
  import FileButton from '../components/FileButton.svelte';
  import Pager from '../components/Pager.svelte';
  import SearchBox from '../components/SearchBox.svelte';
  import { importWork } from '../shared/add-files.svelte';
  import { navigate } from '../shared/navigation.svelte';

  let { classId, students }: { classId: string; students: ClassOverview['students'] } = $props();

  const PAGE = 10;
  const { compare } = new Intl.Collator(undefined, { numeric: true });

  let search = $state('');
  let offset = $state(0);

  const plain = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
  const sorted = $derived(students.toSorted((a, b) => compare(a.displayName, b.displayName)));
  const found = $derived(
    sorted.filter(({ displayName, login, email, number }) =>
      plain([displayName, login, email, number].join(' ')).includes(plain(search.trim())),
    ),
  );
</script>

<Card title="Students">
  {#snippet actions()}
    <FileButton size="small" onpick={(files) => importWork(files, { classId })}>Add a roster</FileButton>
  {/snippet}
  {#if students.length > PAGE}
    <SearchBox label="Find a student" value={search} onchange={(typed) => ([search, offset] = [typed, 0])} />
  {/if}
  <ul>
    {#each found.slice(offset, offset + PAGE) as { id, displayName, email, login, number } (id)}
      <li>
        <button class="link" onclick={() => navigate({ screen: 'class-mastery', classId, studentId: id })}>
          {displayName}
        </button>
        <span class="muted small truncate">{[email, login, number].find((text) => text && text !== displayName)}</span>
      </li>
    {:else}
      <li class="muted">
        {search ? 'No student matches.' : 'Students are added with their answers, or from a roster.'}
      </li>
    {/each}
  </ul>
  <Pager thing="student" total={found.length} size={PAGE} {offset} onchange={(to) => (offset = to)} />
</Card>

<style>
  li {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 1rem;
    padding-block: 0.4rem;
    border-top: 1px solid var(--line);
  }
</style>
