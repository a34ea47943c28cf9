<script lang="ts">
  import { Scissors } from '@lucide/svelte';
  import { onMount } from 'svelte';
  import Button from '../components/Button.svelte';
  import { attempt } from '../shared/toasts.svelte';

  interface Props {
    text: string;
    onsplit: (offset: number) => Promise<void>;
    oncancel: () => void;
  }

  let { text, onsplit, oncancel }: Props = $props();

  const CHARACTERS_SHOWN = 36;

  let box: HTMLTextAreaElement;
  let offset = $state(0);

  const before = $derived(text.slice(0, offset).trim());
  const after = $derived(text.slice(offset).trim());
  const canSplit = $derived(before !== '' && after !== '');

  /** The start of the sentence, or else of the word, that is nearest to the middle. */
  function likelyCut(): number {
    const starts = (granularity: 'sentence' | 'word'): number[] =>
      [...new Intl.Segmenter(undefined, { granularity }).segment(text)].slice(1).map(({ index }) => index);
    const distance = (cut: number): number => Math.abs(cut - text.length / 2);
    const cuts = starts('sentence').length > 0 ? starts('sentence') : starts('word');
    return cuts.toSorted((a, b) => distance(a) - distance(b)).at(0) ?? 0;
  }

  onMount(() => {
    offset = likelyCut();
    box.setSelectionRange(offset, offset);
    box.focus();
  });

  function onkeydown({ key, repeat }: KeyboardEvent): void {
    if (key === 'Escape') oncancel();
    if (key === 'Enter' && canSplit && !repeat) void attempt(() => onsplit(offset));
  }
</script>

<svelte:document onselectionchange={() => (offset = box.selectionStart)} />

<!-- A read-only box would show no cursor, so this one turns typing away instead. -->
<textarea
  aria-label="Put the cursor where the second paragraph starts"
  dir="auto"
  spellcheck="false"
  value={text}
  bind:this={box}
  onbeforeinput={(event) => event.preventDefault()}
  {onkeydown}></textarea>
<div class="row">
  <div class="cut small">
    <p class="muted">Put the cursor where the second paragraph starts.</p>
    {#if canSplit}
      <p>…{before.slice(-CHARACTERS_SHOWN)} <span><Scissors size={14} /></span> {after.slice(0, CHARACTERS_SHOWN)}…</p>
    {/if}
  </div>
  <Button size="small" onclick={oncancel}>Cancel</Button>
  <Button size="small" variant="primary" disabled={!canSplit} onclick={() => onsplit(offset)}>Split here</Button>
</div>

<style>
  .row {
    margin-top: 0.5rem;
  }
  .cut {
    flex: 1 1 16rem;
    overflow-wrap: anywhere;
  }
  span {
    color: var(--accent);
    vertical-align: middle;
  }
</style>
