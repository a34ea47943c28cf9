<script lang="ts">
  import { Merge } from '@lucide/svelte';
  import FileButton from '../components/FileButton.svelte';
  import Loaded from '../components/Loaded.svelte';
  import Page from '../components/Page.svelte';
  import { api } from '../connection';
  import HandOut from '../packs/HandOut.svelte';
  import { pathsOf } from '../shared/add-files.svelte';
  import { redirect } from '../shared/navigation.svelte';
  import { Query } from '../shared/query.svelte';
  import AgreementCard from './AgreementCard.svelte';
  import Conflicts from './Conflicts.svelte';
  import HeldMarks from './HeldMarks.svelte';
  import MergeList from './MergeList.svelte';
  import MergePreview from './MergePreview.svelte';
  import PackReturns from './PackReturns.svelte';

  let { assignmentId, paths }: { assignmentId: string; paths?: string[] } = $props();

  const query = new Query(async (signal) => {
    const [assignment, team] = await Promise.all([
      api.assignments.get({ id: assignmentId }, { signal }),
      api.team.overview({ assignmentId }, { signal }),
    ]);
    return { assignment, team };
  });
  const show = (paths?: string[]): void => redirect({ screen: 'team', assignmentId, paths });
</script>

<Page
  title={paths ? 'Merge returned marks' : 'Team'}
  description={paths ? 'Nothing changes until you merge, and every merge can be undone.' : undefined}
  back={{ label: query.value?.assignment.name ?? 'Assignment', to: { screen: 'assignment', id: assignmentId } }}
>
  {#snippet actions()}
    {#if !paths}
      <FileButton icon={Merge} onpick={async (files) => show(await pathsOf(files))}>Merge returned marks</FileButton>
    {/if}
  {/snippet}
  <Loaded {query}>
    {#snippet children({ assignment, team })}
      {#if paths}
        <MergePreview {assignment} {paths} onclose={() => show()} />
      {:else}
        {#if team.conflicts.length > 0}<Conflicts
            {assignment}
            conflicts={team.conflicts}
            onoutdated={query.retry}
          />{/if}
        {#if team.held.length > 0}<HeldMarks {assignment} held={team.held} onchange={query.retry} />{/if}
        {#if team.merges.length > 0 && team.packs.length > 0}<PackReturns packs={team.packs} />{/if}
        {#if team.agreement.length > 0}<AgreementCard {assignment} pairs={team.agreement} />{/if}
        {#if team.merges.length > 0}<MergeList {assignmentId} merges={team.merges} onchange={query.retry} />{/if}
        <HandOut {assignmentId} onchange={query.retry} />
        {#if team.merges.length === 0 && team.packs.length > 0}<PackReturns packs={team.packs} />{/if}
      {/if}
    {/snippet}
  </Loaded>
</Page>
