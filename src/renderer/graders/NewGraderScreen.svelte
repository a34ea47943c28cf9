<script lang="ts">
  import { ListChecks } from '@lucide/svelte';
  import type { GraderSetup } from '../../api/types';
  import UseClassButton from '../class-copies/UseClassButton.svelte';
  import EmptyState from '../components/EmptyState.svelte';
  import FileButton from '../components/FileButton.svelte';
  import Loaded from '../components/Loaded.svelte';
  import Page from '../components/Page.svelte';
  import { api } from '../connection';
  import { importAnswers } from '../shared/add-files.svelte';
  import { Query } from '../shared/query.svelte';
  import { workspace } from '../shared/workspace.svelte';
  import GraderForm from './GraderForm.svelte';

  let { name, setup }: { name?: string; setup?: Partial<GraderSetup> } = $props();

  const choices = new Query(() => api.graders.choices());
</script>

<Page
  title="Train a grader"
  description="It learns from your marks, and is then compared with the current grader. Nothing switches until you say so."
  back={{ label: 'Graders', to: { screen: 'graders' } }}
>
  {#if workspace.answerSets.length > 0}
    <Loaded query={choices}>
      {#snippet children(choices)}<GraderForm {choices} initial={{ name, ...setup }} />{/snippet}
    </Loaded>
  {:else}
    <EmptyState
      icon={ListChecks}
      title="Nothing to learn from yet"
      text="Training needs 50 or more answers that you have marked. The ready grader needs none."
    >
      <FileButton variant="primary" onpick={importAnswers}>Import marked answers</FileButton>
      <UseClassButton kind="marked answers" />
    </EmptyState>
  {/if}
</Page>
