<script lang="ts">
  import { FileUp } from '@lucide/svelte';
  import Spinner from '../components/Spinner.svelte';
  import { upload } from '../shared/add-files.svelte';
  import { addDropped, addPasted, dropHint, takesPaste } from '../shared/drops.svelte';
  import { attempt } from '../shared/toasts.svelte';

  let dragging = $state(false);

  function hover(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    dragging = true;
  }

  function drop(event: DragEvent): void {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0 || event.defaultPrevented) return;
    event.preventDefault();
    void attempt(() => addDropped(files));
  }

  function paste({ target, clipboardData }: ClipboardEvent): void {
    if (!clipboardData || !takesPaste() || (target as Element).closest?.('input, textarea, dialog')) return;
    const text = clipboardData.getData('text/plain');
    const files = [...clipboardData.files];
    // A spreadsheet copies a picture of the cells along with their text.
    if (text.trim().includes('\n')) addPasted(text);
    else if (files.length > 0) void attempt(() => addDropped(files));
  }
</script>

<svelte:window
  ondragover={hover}
  ondragleave={(event) => (dragging = event.relatedTarget !== null && dragging)}
  ondropcapture={() => (dragging = false)}
  ondrop={drop}
  onpaste={paste}
/>

{#if dragging}
  <div class="overlay">
    <FileUp size={36} />
    <strong>Drop to import</strong>
    <p>{dropHint()}</p>
  </div>
{:else if upload.pending}
  <div class="overlay" role="status"><Spinner /><strong>Opening the files…</strong></div>
{/if}

<style>
  .overlay {
    position: fixed;
    z-index: 20;
    inset: 0.75rem;
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 0.5rem;
    border: 2px dashed var(--accent);
    border-radius: var(--radius-large);
    background: color-mix(in srgb, var(--accent-soft) 96%, transparent);
    color: var(--accent);
    pointer-events: none;
  }
  /* Most uploads are over before this shows. */
  [role='status'] {
    animation: hidden 0.4s step-end;
  }
  strong {
    font-size: 1.25rem;
  }
  @keyframes hidden {
    from {
      opacity: 0;
    }
  }
</style>
