<script lang="ts">
  import { Pencil, X } from '@lucide/svelte';
  import type { ScriptAnswer } from '../../api/types';
  import Button from '../components/Button.svelte';
  import { api } from '../connection';
  import type { OpenScript } from './open-script.svelte';
  import { savesOnLeaving } from './saves-on-leaving';

  type Comment = ScriptAnswer['comments'][number];

  let { script, answer }: { script: OpenScript; answer: ScriptAnswer } = $props();

  const listId = $props.id();

  let draft = $state('');
  let rewording = $state<{ id: number; text: string }>();

  const isOn = ({ id }: Comment): boolean => answer.commentIds.includes(id);

  function add(): void {
    const text = draft.trim();
    draft = '';
    if (!text) return;
    void script.annotate(answer, (on) =>
      api.comments.add({ ...on, text }).catch((error) => {
        draft ||= text;
        throw error;
      }),
    );
  }

  const remove = ({ id }: Comment): Promise<void> =>
    script.annotate(answer, (on) => api.comments.remove({ ...on, commentId: id }));

  /** Other students who have the same comment keep it as it is. */
  function reword(comment: Comment): void {
    const text = rewording?.text.trim();
    rewording = undefined;
    if (!text || text === comment.text) return;
    const isTheirsAlone = comment.uses === 1 && !answer.comments.some((other) => other.text === text);
    void script.annotate(answer, async (on) => {
      if (isTheirsAlone) return api.comments.edit({ tab: on.tab, commentId: comment.id, text });
      await api.comments.add({ ...on, text });
      return api.comments.remove({ ...on, commentId: comment.id });
    });
  }
</script>

<div role="group" aria-label="Comments">
  {#each answer.comments.filter(isOn) as comment (comment.id)}
    <div class="comment">
      {#if rewording?.id === comment.id}
        <input
          aria-label="The comment, for this student"
          dir="auto"
          maxlength="2000"
          bind:value={() => rewording?.text ?? '', (text) => (rewording = { id: comment.id, text })}
          {@attach (input) => input.focus()}
          {@attach savesOnLeaving({ save: () => reword(comment), discard: () => (rewording = undefined) })}
        />
      {:else}
        <p class="wraps" dir="auto">{comment.text}</p>
        <Button
          size="small"
          variant="quiet"
          icon={Pencil}
          label="Edit “{comment.text}”"
          onclick={() => (rewording = { id: comment.id, text: comment.text })}
        />
        <Button
          size="small"
          variant="quiet"
          icon={X}
          label="Take off “{comment.text}”"
          onclick={() => remove(comment)}
        />
      {/if}
    </div>
  {/each}
  <input
    aria-label="New comment"
    placeholder="Add a comment"
    dir="auto"
    maxlength="2000"
    list={listId}
    bind:value={draft}
    {@attach savesOnLeaving({ save: add, discard: () => (draft = '') })}
  />
  <datalist id={listId}>
    {#each answer.comments.filter((comment) => !isOn(comment)) as { id, text } (id)}<option value={text}
      ></option>{/each}
  </datalist>
</div>

<style>
  .comment {
    display: flex;
    align-items: center;
    margin-bottom: 0.375rem;
  }
  p {
    flex: 1;
    padding-left: 0.6rem;
    border-left: 3px solid var(--accent);
  }
</style>
