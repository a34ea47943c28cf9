<script lang="ts">
  import { countOf } from '../../common/wording';
  import Folded from '../components/Folded.svelte';
  import Loaded from '../components/Loaded.svelte';
  import Page from '../components/Page.svelte';
  import { api } from '../connection';
  import { whole } from '../shared/format';
  import { Query } from '../shared/query.svelte';
  import { workspace } from '../shared/workspace.svelte';
  import BookEditor from './BookEditor.svelte';
  import { OpenBook } from './open-book.svelte';

  let { id }: { id: string } = $props();

  const query = new Query(() => api.textbooks.get({ id }));
  const summary = $derived(workspace.textbooks.find((book) => book.id === id));
</script>

<Page
  title={summary?.name ?? 'Textbook'}
  description={summary &&
    `${countOf(summary.paragraphCount, 'paragraph')}, ${whole(summary.excludedCount)} excluded from training. Edits are saved at once.`}
  back={{ label: 'Textbooks', to: { screen: 'textbooks' } }}
>
  <Loaded {query}>
    {#snippet children(textbook)}
      {#if textbook.notes.length > 0}
        <Folded
          title="How it was read"
          description="{countOf(textbook.notes.length, 'note')} on what was removed or changed."
        >
          <div>
            {#each textbook.notes as note, index (index)}<p>{note}</p>{/each}
          </div>
        </Folded>
      {/if}
      {#key textbook}<BookEditor book={new OpenBook(textbook)} />{/key}
    {/snippet}
  </Loaded>
</Page>
