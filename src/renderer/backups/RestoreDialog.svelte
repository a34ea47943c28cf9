<script lang="ts">
  import type { BackupContents } from '../../api/types';
  import { countOf } from '../../common/wording';
  import Dialog from '../components/Dialog.svelte';
  import { dateTime } from '../shared/format';
  import { missingFrom } from './contents';

  interface Props {
    savedAt: number;
    holds: BackupContents;
    present: BackupContents;
    onconfirm: () => Promise<void>;
    onclose: () => void;
  }

  let { savedAt, holds, present, onconfirm, onclose }: Props = $props();

  const lost = $derived(missingFrom(holds, present));
</script>

<Dialog title="Go back to {dateTime(savedAt)}?" confirmLabel="Restore" {onconfirm} {onclose}>
  <ul aria-label="What this backup holds">
    {#each holds.classes as { id, name, students, assignments } (id)}
      <li>
        <strong><bdi>{name}</bdi></strong>, {countOf(students, 'student')}
        {#each assignments as assignment (assignment.id)}
          <p class="small"><bdi>{assignment.name}</bdi>: {countOf(assignment.marks, 'mark')}</p>
        {/each}
      </li>
    {/each}
    {#each holds.packs as { id, name, marks } (id)}
      <li><strong><bdi>{name}</bdi></strong>, a marking pack with {countOf(marks, 'mark')}</li>
    {/each}
    {#each holds.textbooks as { id, name } (id)}<li><strong><bdi>{name}</bdi></strong>, a textbook</li>{/each}
  </ul>
  {#if lost.length > 0}<p>It does not have: {lost.join('; ')}.</p>{/if}
  <p class="muted">
    Classes, marks and textbooks become what they were then. Data sets, runs, studies, graders and your choice of grader
    stay. The present state is backed up first, so you can return to it.
  </p>
</Dialog>

<style>
  ul {
    display: grid;
    gap: 0.5rem;
    overflow-wrap: anywhere;
  }
</style>
