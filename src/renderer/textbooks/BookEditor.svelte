<script lang="ts">
  import { tick } from 'svelte';
  import { countOf } from '../../common/wording';
  import Card from '../components/Card.svelte';
  import Pager from '../components/Pager.svelte';
  import SearchBox from '../components/SearchBox.svelte';
  import type { OpenBook } from './open-book.svelte';
  import { headingPath } from './outline';
  import OutlineList from './OutlineList.svelte';
  import ParagraphRow from './ParagraphRow.svelte';
  import UndoBar from './UndoBar.svelte';

  let { book }: { book: OpenBook } = $props();

  const PAGE_SIZE = 40;

  let search = $state('');
  let sectionKey = $state<number>();
  let wantedOffset = $state(0);
  let list: HTMLElement;

  const section = $derived(sectionKey === undefined ? undefined : book.outline.sections[sectionKey]);
  const pattern = $derived(
    search.trim() ? new RegExp(`(${search.trim().replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')})`, 'i') : undefined,
  );
  /** Indices into the book's paragraphs. */
  const found = $derived(
    [...book.paragraphs.keys()].slice(section?.start, section?.end).filter((index) => {
      const { text, heading } = book.paragraphs[index];
      return !pattern || pattern.test(text) || pattern.test(heading);
    }),
  );
  const pageStart = (place: number): number => Math.max(0, place - (place % PAGE_SIZE));
  // A merge can take away the last page.
  const offset = $derived(pageStart(Math.min(wantedOffset, found.length - 1)));
  const shown = $derived(found.slice(offset, offset + PAGE_SIZE));

  function sameSection(first?: number, second?: number): boolean {
    const a = book.paragraphs[first ?? -1];
    const b = book.paragraphs[second ?? -1];
    return Boolean(a && b) && headingPath(a) === headingPath(b);
  }

  function turnTo(start: number): void {
    wantedOffset = start;
    if (list.getBoundingClientRect().top < 0) list.scrollIntoView();
  }

  function choose(key?: number): void {
    sectionKey = key;
    turnTo(0);
  }

  function searchFor(text: string): void {
    search = text;
    turnTo(0);
  }

  async function showInPlace(index: number): Promise<void> {
    search = '';
    wantedOffset = found.indexOf(index);
    await tick();
    list.querySelectorAll('article')[shown.indexOf(index)].querySelector('button')?.focus();
  }
</script>

{#snippet pager()}<Pager
    thing="paragraph"
    total={found.length}
    size={PAGE_SIZE}
    bind:offset={() => offset, turnTo}
  />{/snippet}

<div class="editor">
  <div class="outline">
    <Card title="Outline" description="Untick a section to exclude it." flush>
      <div class="sections"><OutlineList {book} chosen={sectionKey} onchoose={choose} /></div>
    </Card>
  </div>
  <div bind:this={list}>
    <Card
      title={section?.title ?? 'Whole book'}
      description={countOf(found.length, pattern ? 'matching paragraph' : 'paragraph')}
      flush
    >
      {#snippet actions()}
        <SearchBox label={section ? 'Search this section' : 'Search the book'} value={search} onchange={searchFor} />
        {@render pager()}
      {/snippet}
      <!-- Keyed by place, so that the focus stays on a paragraph that an edit has replaced. -->
      {#each shown as index, row (index)}
        {const paragraph = $derived(book.paragraphs[index])}
        {#if paragraph.headings.length > 0 && !sameSection(shown[row - 1], index)}
          <h3 class="small">{headingPath(paragraph)}</h3>
        {/if}
        <ParagraphRow
          {book}
          {paragraph}
          number={index + 1}
          {pattern}
          canMerge={sameSection(index, index + 1)}
          onlocate={() => showInPlace(index)}
        />
      {:else}
        <p class="foot muted">
          Nothing here has those words.
          {#if section}<button class="link" onclick={() => choose()}>Search the whole book</button>{/if}
        </p>
      {/each}
      {#if found.length > PAGE_SIZE}<div class="foot">{@render pager()}</div>{/if}
    </Card>
    <UndoBar {book} />
  </div>
</div>

<style>
  .editor {
    display: grid;
    grid-template-columns: 18rem minmax(0, 1fr);
    align-items: start;
    gap: 1rem;
  }
  .outline {
    position: sticky;
    top: 1rem;
  }
  .sections {
    max-height: calc(100vh - 7rem);
    padding: 0.4rem;
    overflow-y: auto;
    border-top: 1px solid var(--line);
  }
  h3 {
    padding: 0.4rem 1.25rem;
    border-top: 1px solid var(--line);
    background: var(--sunken);
    overflow-wrap: anywhere;
  }
  .foot {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.5rem;
    padding: 1rem 1.25rem;
    border-top: 1px solid var(--line);
  }
  @media (width < 64rem) {
    .editor {
      grid-template-columns: minmax(0, 1fr);
    }
    .outline {
      position: static;
    }
    .sections {
      max-height: 12rem;
    }
  }
</style>
