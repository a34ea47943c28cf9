<script lang="ts">
  import { FolderOpen, Plus } from '@lucide/svelte';
  import Badge from '../components/Badge.svelte';
  import Button from '../components/Button.svelte';
  import Card from '../components/Card.svelte';
  import FileButton from '../components/FileButton.svelte';
  import Loaded from '../components/Loaded.svelte';
  import Page from '../components/Page.svelte';
  import StoredTable from '../components/StoredTable.svelte';
  import { api } from '../connection';
  import { openStudy } from '../shared/add-files.svelte';
  import { dateTime, whole } from '../shared/format';
  import { navigate } from '../shared/navigation.svelte';
  import { Query } from '../shared/query.svelte';
  import { workspace } from '../shared/workspace.svelte';

  const runsDone = $derived(workspace.jobs.map((job) => (job.kind === 'study' ? job.progress?.done : '')).join());
  const studies = new Query(() => {
    void [workspace.revision, runsDone];
    return api.studies.list();
  });
  const choices = new Query(() => api.studies.choices());
</script>

<Page title="Studies" description="Compare models and settings on the same data, and get a table for a paper.">
  {#snippet actions()}
    <FileButton icon={FolderOpen} multiple={false} onpick={openStudy}>Open a study file</FileButton>
    <Button icon={Plus} to={{ screen: 'new-study', kind: 'grading' }}>Grading study</Button>
    <Button variant="primary" icon={Plus} to={{ screen: 'new-study', kind: 'tracing' }}>Tracing study</Button>
  {/snippet}

  <Loaded query={studies}>
    {#snippet children(rows)}
      {#if rows.length > 0}
        <Card title="Your studies" flush>
          <StoredTable
            label="Studies"
            {rows}
            about={({ sets, createdAt }) => `${sets.join(', ')} · ${dateTime(createdAt)}`}
            figures={{ 'Runs finished': ({ finished, runs }) => `${whole(finished)} of ${whole(runs)}` }}
            opens={({ id }) => ({ screen: 'study', id })}
            commands={api.studies}
            consequence="Its runs and its copy of the data are removed. The data sets themselves stay."
          >
            {#snippet badge({ kind })}<Badge>{kind}</Badge>{/snippet}
          </StoredTable>
        </Card>
      {/if}
    {/snippet}
  </Loaded>

  <Card
    title="Presets"
    description="Experiments from the literature. You see the number of runs, and a guess at their time, before any starts."
  >
    <Loaded query={choices}>
      {#snippet children({ presets })}
        <ul class="fields">
          {#each presets as { id, kind, name, description } (id)}
            <li>
              <button type="button" onclick={() => navigate({ screen: 'new-study', kind, presetId: id })}>
                <strong>{name}</strong>
                <span class="muted small">{description}</span>
              </button>
            </li>
          {/each}
        </ul>
      {/snippet}
    </Loaded>
  </Card>
</Page>

<style>
  ul {
    align-items: stretch;
    gap: 0.75rem;
  }
  li {
    display: grid;
  }
  button {
    display: grid;
    align-content: start;
    gap: 0.2rem;
    padding: 0.75rem 0.9rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
  }
  button:hover {
    border-color: var(--accent);
    background: var(--accent-soft);
  }
</style>
