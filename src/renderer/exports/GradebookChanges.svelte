<script lang="ts">
  import { Download } from '@lucide/svelte';
  import type { ExportSummary, GradebookOptions, MarkBookChoice } from '../../api/types';
  import { countOf } from '../../common/wording';
  import Button from '../components/Button.svelte';
  import Notice from '../components/Notice.svelte';
  import ProgressBar from '../components/ProgressBar.svelte';
  import { api } from '../connection';
  import { Query } from '../shared/query.svelte';
  import GradebookChoices from './GradebookChoices.svelte';
  import GradebookRows from './GradebookRows.svelte';
  import { saveExport } from './save-export';
  import { listOfNames } from './wording';

  interface Props {
    markBook: MarkBookChoice;
    summary: ExportSummary;
    path: string;
  }

  let { markBook, summary, path }: Props = $props();

  const NEXT_STEP = {
    Canvas: 'In Grades, choose Import to send it.',
    Moodle: 'Choose Upload grading worksheet to send it.',
  };

  let chosen = $state.raw<GradebookOptions>({});
  let scaling = $state.raw<{ forMaxima: string; rescale: boolean }>();
  // Whether to scale is asked afresh whenever either maximum may have changed.
  const maxima = $derived(JSON.stringify([summary.maxima, chosen.column, chosen.source, chosen.outOf]));
  const options = $derived({ ...chosen, rescale: scaling?.forMaxima === maxima ? scaling.rescale : undefined });

  function change({ rescale, ...changed }: GradebookOptions): void {
    chosen = { ...chosen, ...changed };
    if (rescale !== undefined) scaling = { forMaxima: maxima, rescale };
  }

  const query = new Query((signal) => {
    // What the teacher says of a left-out question, or of a student, changes the totals.
    void summary.leftOut;
    return api.exports.gradebook({ ...markBook, path, options }, { signal });
  });
  // A refused choice must leave the controls there to correct it.
  let lastGood: typeof query.value;
  const preview = $derived.by(() => {
    lastGood = query.value ?? lastGood;
    return lastGood?.preview;
  });

  const filled = $derived(preview?.rows.filter(({ outcome }) => outcome === 'filled') ?? []);
  const replaced = $derived(filled.filter(({ mark }) => mark.before !== '').length);
  const comments = $derived(preview?.rows.filter(({ feedback }) => feedback).length ?? 0);
  const doubtful = $derived(preview?.rows.filter(({ outcome }) => outcome === 'doubtful').length ?? 0);
  const hasChanges = $derived(filled.length + comments > 0);
  const isUpToDate = $derived(!hasChanges && preview?.rows.some(({ outcome }) => outcome === 'same'));
  const changes = $derived([
    `${countOf(filled.length, 'mark')} will be filled in`,
    ...(replaced > 0 ? [`${replaced} in place of an existing one`] : []),
    ...(comments > 0 ? [`and ${countOf(comments, 'comment')}`] : []),
  ]);
</script>

{#if preview}<GradebookChoices {preview} {summary} {options} onchange={change} />{/if}
{#if query.error !== undefined}
  <Notice tone="danger" title="This file cannot be filled in">{query.error}</Notice>
{:else if !query.value || !preview}
  <ProgressBar fraction={null} label="Reading the file" />
{:else if preview.waitsFor === 'left-out'}
  <Notice tone="warning">First say, above, what each question that was left out is worth.</Notice>
{:else if query.value.file}
  {const { file, sent } = $derived(query.value)}
  <div class="stack" aria-busy={query.loading}>
    {#each preview.notes as note (note)}<Notice tone="warning">{note}</Notice>{/each}
    {#if doubtful > 0}
      <Notice tone="warning">
        Say who is in {countOf(doubtful, 'row')} below. Until you do, nothing is filled in there.
      </Notice>
    {/if}
    {#if preview.missing.length > 0}
      <Notice tone="warning" title="{countOf(preview.missing.length, 'student')} not found in this file">
        {listOfNames(preview.missing)}
      </Notice>
    {/if}
    <GradebookRows {preview} onmatch={(line, id) => change({ matches: { ...options.matches, [line]: id } })} />
    {#if preview.uploadNote}<Notice tone="warning" title="When you upload it">{preview.uploadNote}</Notice>{/if}
    <div class="row">
      <p role="status">
        {#if isUpToDate}
          <strong>The file has these marks already.</strong>
        {:else}
          <strong>{changes.join(', ')}.</strong>
          {#if hasChanges}<span class="muted">Nothing else changes. {NEXT_STEP[preview.system]}</span>{/if}
        {/if}
      </p>
      <Button
        variant="primary"
        icon={Download}
        disabled={query.loading || !(hasChanges || isUpToDate)}
        onclick={() => file && saveExport({ file, sent })}
      >
        Save for {preview.system}
      </Button>
    </div>
  </div>
{/if}

<style>
  p {
    flex: 1 1 16rem;
  }
</style>
