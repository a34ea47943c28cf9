<script lang="ts">
  import { countOf } from '../../common/wording';
  import Card from '../components/Card.svelte';
  import CheckList from '../components/CheckList.svelte';
  import FileButton from '../components/FileButton.svelte';
  import { api } from '../connection';
  import { addClassTextbooks } from '../shared/add-files.svelte';
  import { attempt } from '../shared/toasts.svelte';
  import { workspace } from '../shared/workspace.svelte';

  let { classId, textbookIds }: { classId: string; textbookIds: string[] } = $props();

  const items = $derived(
    workspace.textbooks.map(({ id, name, paragraphCount }) => ({
      id,
      name,
      detail: countOf(paragraphCount, 'paragraph'),
    })),
  );

  function choose(chosen: string[]): void {
    textbookIds = chosen;
    void attempt(() => api.classes.update({ id: classId, textbookIds: chosen }));
  }
</script>

<Card title="Textbooks">
  {#snippet actions()}
    <FileButton size="small" onpick={(files) => addClassTextbooks(files, classId)}>Add a textbook</FileButton>
  {/snippet}
  <p class="muted small">
    While you mark, the paragraph that bears on each question is shown beside the answers. It comes from the books that
    are ticked here.
  </p>
  {#if items.length > 0}<div><CheckList {items} bind:chosen={() => textbookIds, choose} /></div>{/if}
</Card>
