<script lang="ts">
  import { countOf } from '../../common/wording';
  import QuestionEditor from '../classes/QuestionEditor.svelte';
  import Dialog from '../components/Dialog.svelte';
  import HistoryList from './HistoryList.svelte';
  import KeyList from './KeyList.svelte';
  import { nextLookAgain } from './keys';
  import type { Review } from './review.svelte';

  let { review }: { review: Review } = $props();

  const TITLES = { keys: 'Keys', history: 'History of this question', question: 'Edit the question' };

  function close(dialog: Review['dialog']): void {
    // The browser tells of a closing late, when a fast key may have opened the next dialog.
    if (review.dialog !== dialog) return;
    review.dialog = undefined;
    queueMicrotask(() => review.focusTargets.list?.focus({ preventScroll: true }));
  }

  function edited(): void {
    close(review.dialog);
    review.run(async () => {
      await review.catchUp();
      const { lookAgain } = review.open.sheet;
      const toCheck = review.open.rulings?.toCheck;
      if (toCheck) return `Saved the question. That leaves ${countOf(toCheck, 'mark')} to check.`;
      if (lookAgain === 0) return 'Saved the question.';
      if (!review.open.blind) nextLookAgain(review.open);
      return `Saved the question. Look again at ${countOf(lookAgain, 'answer')}.`;
    });
  }
</script>

{#each review.dialog ? [review.dialog] : [] as dialog (dialog)}
  <Dialog title={TITLES[dialog.name]} onclose={() => close(dialog)}>
    {#if dialog.name === 'keys'}
      <KeyList rubric={review.open.sheet.question.rubric} isPack={review.isPack} />
    {:else if dialog.name === 'history'}
      <HistoryList {review} onchoose={() => close(dialog)} />
    {:else}
      <div
        {@attach (editor) =>
          queueMicrotask(() => editor.querySelector<HTMLElement>('[aria-label="Reference 1"]')?.focus())}
      >
        <QuestionEditor
          question={review.open.sheet.question}
          rubric={dialog.rubric}
          onsaved={edited}
          oncancel={() => close(dialog)}
        />
      </div>
    {/if}
  </Dialog>
{/each}
