<!-- Goes to the previous or the next student by name, or to one who is searched for. -->
<script lang="ts">
  import type { Script } from '../../api/types';
  import { alphabetically } from '../../common/alphabetically';
  import { countOf } from '../../common/wording';
  import Pager from '../components/Pager.svelte';
  import SearchBox from '../components/SearchBox.svelte';
  import { shownName } from '../mastery/students';
  import { redirect } from '../shared/navigation.svelte';
  import { searchIn } from '../shared/search';
  import { workspace } from '../shared/workspace.svelte';

  let { script }: { script: Script } = $props();

  const MOST_LISTED = 8;

  let search = $state('');

  const students = $derived(
    script.students
      .map((student, index) => ({
        ...student,
        name: shownName({ index, student: student.name }),
        identifiers: workspace.preferences.hideNames ? [] : student.identifiers,
      }))
      .sort((a, b) => alphabetically(a.name, b.name)),
  );
  const found = $derived(searchIn(students, search, ({ name, identifiers }) => [name, ...identifiers].join(' ')));
  /** Runs ahead of the script while that loads, so that quick presses each count. */
  let position = $derived(students.findIndex(({ id }) => id === script.studentId));

  function open(student: (typeof students)[number]): void {
    search = '';
    position = students.indexOf(student);
    redirect({ screen: 'script', assignmentId: script.assignment.id, studentId: student.id });
  }

  function openFirst(event: SubmitEvent): void {
    event.preventDefault();
    if (search.trim() && found.length > 0) open(found[0]);
  }
</script>

<form role="search" onsubmit={openFirst}>
  <SearchBox label="Find a student" value={search} onchange={(typed) => (search = typed)} />
  {#if search.trim()}
    <div class="found panel">
      <ul aria-label="Students found">
        {#each found.slice(0, MOST_LISTED) as student (student.id)}
          <li>
            <button type="button" class="truncate" onclick={() => open(student)}>
              <bdi>{student.name}</bdi> <span class="muted small">{student.section}</span>
            </button>
          </li>
        {/each}
      </ul>
      <p class="muted small" role="status">
        {found.length > 0 ? `${countOf(found.length, 'student')}. Enter opens the first.` : 'No student matches.'}
      </p>
    </div>
  {/if}
</form>
<Pager thing="student" total={students.length} size={1} bind:offset={() => position, (to) => open(students[to])} />

<style>
  form {
    position: relative;
  }
  .found {
    position: absolute;
    z-index: 3;
    top: calc(100% + 0.25rem);
    width: 100%;
    padding: 0.25rem;
    box-shadow: var(--shadow-raised);
  }
  button,
  p {
    display: block;
    width: 100%;
    padding: 0.3rem 0.5rem;
    border-radius: var(--radius);
  }
  button:hover {
    background: var(--hover);
  }
</style>
