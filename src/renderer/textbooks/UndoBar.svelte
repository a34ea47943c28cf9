<script lang="ts">
  import { Redo2, Undo2 } from '@lucide/svelte';
  import Button from '../components/Button.svelte';
  import { attempt } from '../shared/toasts.svelte';
  import type { OpenBook } from './open-book.svelte';

  let { book }: { book: OpenBook } = $props();

  const { done, undone } = $derived(book.history);

  function onkeydown(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    const isTyping = (event.target as Element).matches('textarea, input:not([type="checkbox"])');
    if (isTyping || !(event.ctrlKey || event.metaKey) || !['z', 'y'].includes(key)) return;
    event.preventDefault();
    void attempt(() => (key === 'y' || event.shiftKey ? book.redo() : book.undo()));
  }
</script>

<svelte:window {onkeydown} />

{#if done.length + undone.length > 0}
  <div class="row small">
    <p role="status">{undone.length > 0 ? `Undone: ${undone.at(-1)?.summary}` : done.at(-1)?.summary}</p>
    <Button size="small" icon={Undo2} disabled={done.length === 0} onclick={() => book.undo()}>Undo</Button>
    <Button size="small" icon={Redo2} disabled={undone.length === 0} onclick={() => book.redo()}>Redo</Button>
  </div>
{/if}

<style>
  div {
    position: sticky;
    bottom: 0.75rem;
    width: fit-content;
    margin-top: 0.75rem;
    padding: 0.4rem 0.5rem 0.4rem 1rem;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: var(--shadow);
  }
</style>
