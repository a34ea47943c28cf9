<script lang="ts">
  import { ChevronDown, ChevronRight } from '@lucide/svelte';
  import { untrack } from 'svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import { whole } from '../shared/format';
  import { attempt } from '../shared/toasts.svelte';
  import type { OpenBook } from './open-book.svelte';
  import type { Section } from './outline';

  interface Props {
    book: OpenBook;
    /** A section's key. Without one, the whole book is shown. */
    chosen?: number;
    onchoose: (key?: number) => void;
  }

  let { book, chosen, onchoose }: Props = $props();

  const FEW_SECTIONS = 20;
  const { sections, chapters } = untrack(() => book.outline);
  const openAtFirst = sections.length <= FEW_SECTIONS ? sections : chapters.length === 1 ? chapters : [];
  const opened = new SvelteSet(openAtFirst.map(({ key }) => key));

  async function toggle({ start, end }: Section, box: HTMLInputElement): Promise<void> {
    const excluded = !box.checked;
    try {
      await book.exclude(book.paragraphs.slice(start, end), excluded);
    } catch (error) {
      box.checked = excluded;
      throw error;
    }
  }
</script>

{#snippet branch(sections: Section[])}
  <ul>
    {#each sections as section (section.key)}
      {const { key, title, children, excluded } = $derived(section)}
      {const count = $derived(section.end - section.start)}
      <li>
        <div class={['line', { chosen: chosen === key }]}>
          {#if children.length > 0}
            <button
              class="arrow muted"
              aria-label="Sections of {title}"
              aria-expanded={opened.has(key)}
              onclick={() => opened.delete(key) || opened.add(key)}
            >
              {#if opened.has(key)}<ChevronDown size={14} />{:else}<ChevronRight size={14} />{/if}
            </button>
          {:else}
            <span class="arrow"></span>
          {/if}
          <input
            type="checkbox"
            aria-label="Include {title}"
            checked={excluded === 0}
            indeterminate={excluded > 0 && excluded < count}
            onchange={({ currentTarget }) => attempt(() => toggle(section, currentTarget))}
          />
          <button
            class={['title truncate', { muted: excluded === count }]}
            {title}
            aria-current={chosen === key}
            onclick={() => onchoose(key)}
          >
            {title}
          </button>
          <span class="count muted">{whole(count)}</span>
        </div>
        {#if children.length > 0 && opened.has(key)}{@render branch(children)}{/if}
      </li>
    {/each}
  </ul>
{/snippet}

<div class={['line', { chosen: chosen === undefined }]}>
  <button class="title whole" aria-current={chosen === undefined} onclick={() => onchoose()}>Whole book</button>
  <span class="count muted">{whole(book.paragraphs.length)}</span>
</div>
{@render branch(book.outline.chapters)}

<style>
  li ul {
    padding-left: 0.75rem;
  }
  .line {
    display: flex;
    align-items: center;
    padding-right: 0.5rem;
    border-radius: 6px;
    font-size: var(--font-small);
  }
  .line:hover {
    background: var(--hover);
  }
  .line.chosen {
    background: var(--accent-soft);
    color: var(--accent);
    font-weight: 550;
  }
  .arrow {
    display: grid;
    flex: none;
    place-content: center;
    width: 1.5rem;
    height: 1.75rem;
  }
  .title {
    flex: 1;
    padding: 0.3rem 0.5rem;
    outline-offset: -2px;
  }
  .whole {
    padding-left: 0.85rem;
  }
  .count {
    font-size: var(--font-tiny);
    font-variant-numeric: tabular-nums;
  }
</style>
