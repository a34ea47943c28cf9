<script lang="ts">
  import { Eye, EyeOff, Locate, Merge, Scissors } from '@lucide/svelte';
  import type { TextbookParagraph } from '../../api/types';
  import { countOf } from '../../common/wording';
  import Badge from '../components/Badge.svelte';
  import Button from '../components/Button.svelte';
  import { whole } from '../shared/format';
  import type { OpenBook } from './open-book.svelte';
  import Splitter from './Splitter.svelte';

  interface Props {
    book: OpenBook;
    paragraph: TextbookParagraph;
    number: number;
    /** What is searched for, as one group. */
    pattern?: RegExp;
    canMerge: boolean;
    onlocate: () => unknown;
  }

  let { book, paragraph, number, pattern, canMerge, onlocate }: Props = $props();
  let splittingId = $state<number>();
  let article: HTMLElement;

  const { text, page, excluded } = $derived(paragraph);
  const splitting = $derived(splittingId === paragraph.id);
  const pieces = $derived(pattern ? text.split(pattern) : [text]);
  const wordCount = $derived(
    [...new Intl.Segmenter(undefined, { granularity: 'word' }).segment(text)].filter(({ isWordLike }) => isWordLike)
      .length,
  );

  function stopSplitting(): void {
    splittingId = undefined;
    article.querySelector<HTMLElement>('[aria-expanded]')?.focus();
  }

  /** An edit puts another paragraph under the pointer, which a double click or a held key would edit too. */
  function ignoreRepeats(event: MouseEvent | KeyboardEvent): void {
    const isRepeat = event instanceof KeyboardEvent ? event.repeat && event.key === 'Enter' : event.detail > 1;
    if (!isRepeat || !(event.target as Element).closest('button')) return;
    event.preventDefault();
    event.stopPropagation();
  }

  async function split(offset: number): Promise<void> {
    await book.split(paragraph, offset);
    stopSplitting();
  }
</script>

<article
  aria-label="Paragraph {number}"
  bind:this={article}
  onclickcapture={ignoreRepeats}
  onkeydowncapture={ignoreRepeats}
>
  <div class="top">
    <p class="about muted beside tiny">
      {[`¶ ${whole(number)}`, page !== null && `page ${page}`, countOf(wordCount, 'word')].filter(Boolean).join(' · ')}
      {#if excluded}<Badge tone="warning">Excluded</Badge>{/if}
    </p>
    <!-- Among search results the next paragraph is out of sight. -->
    {#if pattern}
      <Button variant="quiet" size="small" icon={Locate} onclick={onlocate}>Show in place</Button>
    {:else}
      <Button variant="quiet" size="small" icon={Merge} disabled={!canMerge} onclick={() => book.merge(paragraph)}>
        Merge with next
      </Button>
    {/if}
    <Button
      variant="quiet"
      size="small"
      icon={Scissors}
      aria-expanded={splitting}
      onclick={() => (splittingId = splitting ? undefined : paragraph.id)}
    >
      Split
    </Button>
    <Button
      variant="quiet"
      size="small"
      icon={excluded ? Eye : EyeOff}
      onclick={() => book.exclude([paragraph], !excluded)}
    >
      {excluded ? 'Include' : 'Exclude'}
    </Button>
  </div>
  {#if splitting}
    <Splitter {text} onsplit={split} oncancel={stopSplitting} />
  {:else}
    <p class={['text', { muted: excluded }]} dir="auto">
      {#each pieces as piece, index (index)}{#if index % 2}<mark>{piece}</mark>{:else}{piece}{/if}{/each}
    </p>
  {/if}
</article>

<style>
  article {
    padding: 0.35rem 1.25rem 0.85rem;
    border-top: 1px solid var(--line);
  }
  .top {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    margin-right: -0.6rem;
  }
  .about {
    flex: 1 0 auto;
  }
  .text {
    line-height: 1.6;
    overflow-wrap: anywhere;
  }
  mark {
    border-radius: 3px;
    background: color-mix(in srgb, var(--series-2) 25%, transparent);
    color: var(--text);
    font-weight: 600;
  }
</style>
