<script lang="ts">
  import { Inbox } from '@lucide/svelte';
  import Card from '../components/Card.svelte';
  import EmptyState from '../components/EmptyState.svelte';
  import FileButton from '../components/FileButton.svelte';
  import Loaded from '../components/Loaded.svelte';
  import Page from '../components/Page.svelte';
  import { api } from '../connection';
  import { Query } from '../shared/query.svelte';
  import { workspace } from '../shared/workspace.svelte';
  import { openPacks, openTeamFiles } from './open-packs.svelte';
  import PackCard from './PackCard.svelte';

  /** The pack with this `id` comes first. */
  let { id }: { id?: string } = $props();

  const query = new Query(async () => {
    void workspace.revision;
    const first = id;
    return (await api.packs.list()).sort((a, b) => Number(b.packId === first) - Number(a.packId === first));
  });
</script>

<Page title="Marking packs" description="Work that you mark for someone else. It stays apart from your own classes.">
  {#snippet actions()}
    <FileButton onpick={async (files) => (await openTeamFiles(files)) || openPacks(files)}>Open a pack</FileButton>
  {/snippet}
  <Loaded {query}>
    {#snippet children(packs)}
      {#each packs as pack (pack.packId)}
        <PackCard {pack} />
      {:else}
        <Card>
          <EmptyState icon={Inbox} title="No packs" text="When a lead sends you a pack, drop its file anywhere." />
        </Card>
      {/each}
    {/snippet}
  </Loaded>
</Page>
