<script lang="ts">
  import { FlaskConical } from '@lucide/svelte';
  import type { StudyKind } from '../../api/types';
  import UseClassButton from '../class-copies/UseClassButton.svelte';
  import Button from '../components/Button.svelte';
  import EmptyState from '../components/EmptyState.svelte';
  import FileButton from '../components/FileButton.svelte';
  import Loaded from '../components/Loaded.svelte';
  import Page from '../components/Page.svelte';
  import { api } from '../connection';
  import AddSampleButton from '../datasets/AddSampleButton.svelte';
  import { importAnswers } from '../shared/add-files.svelte';
  import { Query } from '../shared/query.svelte';
  import { workspace } from '../shared/workspace.svelte';
  import StudyEditor from './StudyEditor.svelte';

  let { kind, presetId }: { kind: StudyKind; presetId?: string } = $props();

  const query = new Query(() => api.studies.choices());
  const preset = $derived(query.value?.presets.find(({ id }) => id === presetId));
</script>

<Page title="New {kind} study" description={preset?.description} back={{ label: 'Studies', to: { screen: 'studies' } }}>
  {#if kind === 'tracing' && workspace.datasets.length === 0}
    <EmptyState
      icon={FlaskConical}
      title="No data sets yet"
      text="Use one of your classes, import a log, download one of the paper's, or try the sample log."
    >
      <Button variant="primary" to={{ screen: 'datasets' }}>Go to data sets</Button>
      <UseClassButton kind="data set" />
      <AddSampleButton />
    </EmptyState>
  {:else if kind === 'grading' && workspace.answerSets.length === 0}
    <EmptyState
      icon={FlaskConical}
      title="No marked answers yet"
      text="A grading study needs marked answers for each domain."
    >
      <FileButton variant="primary" onpick={importAnswers}>Import marked answers</FileButton>
      <UseClassButton kind="marked answers" />
    </EmptyState>
  {:else}
    <Loaded {query}>
      {#snippet children(choices)}<StudyEditor {kind} {choices} {preset} />{/snippet}
    </Loaded>
  {/if}
</Page>
