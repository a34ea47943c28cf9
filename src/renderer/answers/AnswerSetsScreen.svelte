<script lang="ts">
  import { ListChecks } from '@lucide/svelte';
  import Button from '../components/Button.svelte';
  import Card from '../components/Card.svelte';
  import EmptyState from '../components/EmptyState.svelte';
  import FileButton from '../components/FileButton.svelte';
  import Page from '../components/Page.svelte';
  import RenameDelete from '../components/RenameDelete.svelte';
  import Scroller from '../components/Scroller.svelte';
  import { api } from '../connection';
  import { importAnswers } from '../shared/add-files.svelte';
  import { dateTime, percent, whole } from '../shared/format';
  import { MARK_LOOKS, MARKS } from '../shared/marks';
  import { navigate } from '../shared/navigation.svelte';
  import { workspace } from '../shared/workspace.svelte';
</script>

{#snippet add()}<FileButton variant="primary" onpick={importAnswers}>Import marked answers</FileButton>{/snippet}

<Page
  title="Marked answers"
  description="Answers that already have a mark. A grader learns from them, and is tested on them."
>
  {#snippet actions()}
    {#if workspace.answerSets.length > 0}{@render add()}{/if}
  {/snippet}

  {#if workspace.answerSets.length > 0}
    <Card title="Your marked answers" flush>
      <Scroller label="Your marked answers">
        <table class="table">
          <thead>
            <tr>
              <th>Name</th>
              <th class="number">Answers</th>
              <th class="number">Questions</th>
              {#each MARKS as mark (mark)}<th class="number">{MARK_LOOKS[mark].label}</th>{/each}
              <th><span class="visually-hidden">Actions</span></th>
            </tr>
          </thead>
          <tbody>
            {#each workspace.answerSets as set (set.id)}
              {const { id, name, counts } = $derived(set)}
              <tr>
                <th scope="row" class="name">
                  <strong>{name}</strong>
                  <p class="muted small">{dateTime(set.createdAt)}</p>
                </th>
                <td class="number">{whole(counts.answers)}</td>
                <td class="number">{whole(counts.questions)}</td>
                {#each MARKS as mark (mark)}<td class="number">{percent(counts[mark] / counts.answers)}</td>{/each}
                <td class="actions">
                  <Button
                    size="small"
                    label="Train on {name}"
                    onclick={() => navigate({ screen: 'new-grader', setup: { answerSetIds: [id] } })}
                  >
                    Train
                  </Button>
                  <RenameDelete
                    subject={set}
                    commands={api.answerSets}
                    consequence="Its answers are removed, with any stopped training that uses them. Your original files stay, and so do the graders that learned from them."
                  />
                </td>
              </tr>
            {/each}
          </tbody>
        </table>
      </Scroller>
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

<style>
  strong {
    overflow-wrap: anywhere;
  }
</style>
