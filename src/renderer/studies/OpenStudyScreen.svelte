<script lang="ts">
  import Card from '../components/Card.svelte';
  import FileButton from '../components/FileButton.svelte';
  import Notice from '../components/Notice.svelte';
  import Page from '../components/Page.svelte';
  import ProgressBar from '../components/ProgressBar.svelte';
  import { api } from '../connection';
  import { pathsOf } from '../shared/add-files.svelte';
  import { fileNameOf } from '../shared/format';
  import { redirect } from '../shared/navigation.svelte';
  import { Query } from '../shared/query.svelte';

  /** The first is opened, and then each of the others. */
  let { paths }: { paths: string[] } = $props();

  let data = $state.raw<string[]>([]);

  const opening = new Query(async (signal) => {
    const [path, ...others] = paths;
    const opened = await api.studies.open({ path, data }, { signal });
    if ('missingData' in opened) return opened;
    redirect(others.length > 0 ? { screen: 'open-study', paths: others } : { screen: 'study', id: opened.id });
  });

  async function addData(files: File[]): Promise<void> {
    const added = await pathsOf(files);
    data = [...data, ...added];
  }
</script>

<Page title="Open a study" description={fileNameOf(paths[0])} back={{ label: 'Studies', to: { screen: 'studies' } }}>
  {#if opening.loading || !(opening.value || opening.error)}
    <Card><ProgressBar fraction={null} label="Opening the study" /></Card>
  {:else if opening.value}
    <Notice tone="warning" title="This study needs its data">
      <p>{opening.value.missingData}</p>
      {#if data.length > 0}<p class="muted small">Given so far: {data.map(fileNameOf).join(', ')}</p>{/if}
      {#snippet actions()}<FileButton variant="primary" onpick={addData}>Add its files</FileButton>{/snippet}
    </Notice>
  {:else}
    <Notice tone="danger" title="This cannot be opened">{opening.error}</Notice>
  {/if}
</Page>
