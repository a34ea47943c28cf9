<script lang="ts">
  import { ListChecks } from '@lucide/svelte';
  import UseClassButton from '../class-copies/UseClassButton.svelte';
  import Card from '../components/Card.svelte';
  import EmptyState from '../components/EmptyState.svelte';
  import FileButton from '../components/FileButton.svelte';
  import Page from '../components/Page.svelte';
  import StoredTable from '../components/StoredTable.svelte';
  import { api } from '../connection';
  import { importAnswers } from '../shared/add-files.svelte';
  import { dateTime, percent, whole } from '../shared/format';
  import { workspace } from '../shared/workspace.svelte';
</script>

{#snippet add()}
  <FileButton variant="primary" onpick={importAnswers}>Import marked answers</FileButton>
  <UseClassButton kind="marked answers" />{/snippet}

<Page
  title="Marked answers"
  description="Answers that already have a mark. A grader learns from them, and is tested on them."
>
  {#snippet actions()}
    {#if workspace.answerSets.length > 0}{@render add()}{/if}
  {/snippet}

  {#if workspace.answerSets.length > 0}
    <Card title="Your marked answers" flush>
      <StoredTable
        label="Your marked answers"
        rows={workspace.answerSets}
        about={({ createdAt }) => dateTime(createdAt)}
        figures={{
          Answers: ({ counts }) => whole(counts.answers),
          Questions: ({ counts }) => whole(counts.questions),
          Correct: ({ counts }) => percent(counts.correct / counts.answers),
          Partial: ({ counts }) => percent(counts.partial / counts.answers),
          Incorrect: ({ counts }) => percent(counts.incorrect / counts.answers),
        }}
        trains={({ id }) => ({ screen: 'new-grader', setup: { answerSetIds: [id] } })}
        commands={api.answerSets}
        consequence="Its answers are removed, with any stopped training that uses them. Your original files stay, and so do the graders that learned from them."
      />
    </Card>
  {:else}
    <EmptyState
      icon={ListChecks}
      title="Drop marked answers here"
      text="Any CSV, TSV or Excel table with a question, an answer and a mark or score in each row, or SemEval’s XML files. References can come from a second table."
    >
      {@render add()}
    </EmptyState>
  {/if}
</Page>
