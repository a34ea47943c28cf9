<script lang="ts">
  import { BookOpen } from '@lucide/svelte';
  import Card from '../components/Card.svelte';
  import EmptyState from '../components/EmptyState.svelte';
  import FileButton from '../components/FileButton.svelte';
  import JobList from '../components/JobList.svelte';
  import Page from '../components/Page.svelte';
  import StoredTable from '../components/StoredTable.svelte';
  import { api } from '../connection';
  import { addTextbooks } from '../shared/add-files.svelte';
  import { dateTime, whole } from '../shared/format';
  import { workspace } from '../shared/workspace.svelte';
</script>

{#snippet add()}<FileButton variant="primary" onpick={addTextbooks}>Add a textbook</FileButton>{/snippet}

<Page
  title="Textbooks"
  description="A grader that you train can read these first, to learn the language of your course."
>
  {#snippet actions()}
    {#if workspace.textbooks.length > 0}{@render add()}{/if}
  {/snippet}

  <JobList kinds={['textbook']} title="Not added yet" />
  {#if workspace.textbooks.length > 0}
    <Card title="Your textbooks" flush>
      <StoredTable
        label="Your textbooks"
        rows={workspace.textbooks}
        about={({ createdAt }) => dateTime(createdAt)}
        figures={{
          Paragraphs: (book) => whole(book.paragraphCount),
          Excluded: (book) => whole(book.excludedCount),
        }}
        opens={({ id }) => ({ screen: 'textbook', id })}
        commands={api.textbooks}
        consequence="Its paragraphs and your edits are removed, with any stopped training that uses it. Your original file stays, and so do the graders that have read it."
        ending="A backup is made first, which you can restore from Backups."
      />
    </Card>
  {:else}
    <EmptyState
      icon={BookOpen}
      title="Drop a textbook here"
      text="A PDF, EPUB, Word, HTML, Markdown or plain text file. It is cut into paragraphs, which you can check and edit."
    >
      {@render add()}
    </EmptyState>
  {/if}
</Page>
