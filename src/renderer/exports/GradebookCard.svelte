<script lang="ts">
  import type { ExportSummary, MarkBookChoice } from '../../api/types';
  import Card from '../components/Card.svelte';
  import FileButton from '../components/FileButton.svelte';
  import { pathsOf } from '../shared/add-files.svelte';
  import { receiveTables } from '../shared/drops.svelte';
  import { fileNameOf } from '../shared/format';
  import GradebookChanges from './GradebookChanges.svelte';

  interface Props {
    markBook: MarkBookChoice;
    summary: ExportSummary;
  }

  let { markBook, summary }: Props = $props();

  // An object, so that picking the same path again starts afresh.
  let picked = $state.raw<{ path: string }>();

  receiveTables(({ paths: [path] }) => (picked = { path }));

  async function pick(files: File[]): Promise<void> {
    picked = { path: (await pathsOf(files.slice(0, 1)))[0] };
  }
</script>

<Card
  title="Back into Canvas or Moodle"
  description={picked
    ? fileNameOf(picked.path)
    : 'Choose or drop your own file. Tracemark fills in a copy, and shows you every change first.'}
>
  {#snippet actions()}
    <FileButton variant={picked ? 'secondary' : 'primary'} multiple={false} onpick={pick}>
      {picked ? 'Choose another file' : 'Choose gradebook or worksheet'}
    </FileButton>
  {/snippet}
  {#if picked}
    {#key picked}<GradebookChanges {markBook} {summary} path={picked.path} />{/key}
  {:else}
    <div class="columns small">
      <p><strong>Canvas:</strong> in Grades, choose Export, then Export Entire Gradebook.</p>
      <p><strong>Moodle:</strong> in the assignment’s submissions, choose Download grading worksheet.</p>
    </div>
  {/if}
</Card>
