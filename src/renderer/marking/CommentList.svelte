<script lang="ts">
  import { Pencil, Trash2 } from '@lucide/svelte';
  import type { Comment } from '../../api/types';
  import Button from '../components/Button.svelte';
  import { api } from '../connection';
  import Key from './Key.svelte';
  import { COMMENT_KEYS } from './keys';
  import { toggleComment } from './commands';
  import type { Review } from './review.svelte';
  import type { Row } from './rows';

  let { review, row }: { review: Review; row: Row } = $props();

  let editing = $state<number>();

  const isOn = ({ id }: Comment): boolean => row.answers.every(({ marking }) => marking.commentIds.includes(id));

  function reword(comment: Comment, typed: string): void {
    // Closing the box takes the focus from it, which comes here again.
    if (editing !== comment.id) return;
    editing = undefined;
    const text = typed.trim();
    if (!text || text === comment.text) return;
    review.run(async ({ sheet }) => {
      await sheet.changeAndWait((tab) => api.comments.edit({ tab, commentId: comment.id, text }));
      return 'Reworded the comment on every answer that has it.';
    });
  }

  function leave(event: KeyboardEvent): void {
    if (event.isComposing || !['Enter', 'Escape'].includes(event.key)) return;
    event.preventDefault();
    if (event.key === 'Escape') editing = undefined;
    review.focusTargets.list?.focus({ preventScroll: true });
  }

  function remove({ id }: Comment): void {
    review.run(async ({ sheet }) => {
      await sheet.changeAndWait((tab) => api.comments.delete({ tab, commentId: id }));
      return 'Deleted the comment from every answer. Z brings it back.';
    });
  }
</script>

{#if review.open.sheet.comments.length > 0}
  <section aria-label="Comments">
    <h3>Comments</h3>
    {#each review.open.sheet.comments as comment, index (comment.id)}
      <div class="comment">
        {#if editing === comment.id}
          <input
            aria-label="The comment, on every answer that has it"
            dir="auto"
            maxlength="2000"
            value={comment.text}
            onkeydown={leave}
            onblur={({ currentTarget }) => reword(comment, currentTarget.value)}
            {@attach (input) => input.focus()}
          />
        {:else}
          <label class="check">
            {#if COMMENT_KEYS[index]}<Key name={COMMENT_KEYS[index]} />{/if}
            <input
              type="checkbox"
              bind:checked={() => isOn(comment), () => review.run((open) => toggleComment(open, comment))}
            />
            <span dir="auto">{comment.text}</span>
          </label>
          <Button
            size="small"
            variant="quiet"
            icon={Pencil}
            label="Edit “{comment.text}”"
            onclick={() => (editing = comment.id)}
          />
          <Button
            size="small"
            variant="quiet"
            icon={Trash2}
            label="Delete “{comment.text}”"
            onclick={() => remove(comment)}
          />
        {/if}
      </div>
    {/each}
  </section>
{/if}

<style>
  .comment {
    display: flex;
    align-items: center;
  }
  label {
    flex: 1;
    min-height: 1.6rem;
  }
</style>
