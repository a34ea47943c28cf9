<script lang="ts">
  import { Check, Download, Quote } from '@lucide/svelte';
  import type { CatalogueEntry } from '../../api/types';
  import Button from '../components/Button.svelte';
  import JobControls from '../components/JobControls.svelte';
  import Notice from '../components/Notice.svelte';
  import ProgressBar from '../components/ProgressBar.svelte';
  import { api } from '../connection';
  import { whole } from '../shared/format';
  import { isActive, statusOf } from '../shared/jobs';
  import { workspace } from '../shared/workspace.svelte';

  let { entry }: { entry: CatalogueEntry } = $props();
  let citing = $state(false);

  const preparedBy = $derived(workspace.protocol(entry.collection)?.title);
  const name = $derived(`${entry.title}, ${preparedBy}`);
  const stored = $derived(workspace.datasets.find(({ source }) => source === `catalogue:${entry.id}`));
  const job = $derived(
    workspace.jobs.find((job) => job.kind === 'download' && job.entry === entry.id && job.state !== 'done'),
  );

  const download = async (): Promise<string> => workspace.track(await api.datasets.download({ entry: entry.id }));
</script>

<tr>
  <th scope="row" class="name"><strong>{entry.title}</strong></th>
  <td class="muted truncate">{preparedBy}</td>
  <td class="number">{whole(entry.paperCounts.interactions)}</td>
  <td class="number">{whole(entry.paperCounts.students)}</td>
  <td class="number">{whole(entry.paperCounts.skills)}</td>
  <td class="number">{entry.paperAuc.toFixed(entry.collection === 'ghosh' ? 4 : 3)}</td>
  <td class="actions">
    <Button
      variant="quiet"
      size="small"
      icon={Quote}
      label="Cite {name}"
      aria-expanded={citing}
      onclick={() => (citing = !citing)}
    >
      Cite
    </Button>
    {#if stored}
      <Button size="small" icon={Check} label="Open {name}" to={{ screen: 'dataset', id: stored.id }}>Open</Button>
    {:else}
      <Button size="small" icon={Download} label="Download {name}" disabled={Boolean(job)} onclick={download}>
        Download
      </Button>
    {/if}
  </td>
</tr>
{#if citing || job}
  <tr class="details">
    <td colspan="7">
      <div class="stack small">
        {#if citing}<blockquote>
            <p>{entry.citation}</p>
            <p class="muted">{entry.terms}</p>
          </blockquote>{/if}
        {#if job}
          <div class="row">
            <div class="status">
              {#if job.error}<Notice tone="danger">{job.error}</Notice>{:else}{statusOf(job)}{/if}
              {#if isActive(job)}<ProgressBar fraction={job.fraction || null} label={job.name} />{/if}
            </div>
            <JobControls {job} size="small" />
          </div>
        {/if}
      </div>
    </td>
  </tr>
{/if}

<style>
  .details {
    border-top-style: hidden;
  }
  .details td {
    padding-top: 0;
  }
  blockquote {
    padding: 0.7rem 0.9rem;
    border-radius: var(--radius);
    background: var(--sunken);
  }
  .status {
    flex: 1;
  }
</style>
