<!-- Every class, in a list that scrolls when the sidebar has no room for them all. -->
<script lang="ts">
  import { navigate } from '../shared/navigation.svelte';
  import { outline } from '../shared/outline.svelte';

  /** `isPage` is false while another entry, such as Results, stands for the open screen. */
  let { isPage }: { isPage: boolean } = $props();

  const FEWEST_ROWS = 2;

  let list = $state<HTMLElement>();

  $effect(() => {
    void outline.openClassId;
    const open = list?.querySelector<HTMLElement>('[aria-current]');
    if (!list || !open) return;
    // Unlike scrollIntoView, this never moves the page.
    const clamp = (now: number, start: number, slack: number): number => Math.min(start, Math.max(now, start - slack));
    list.scrollTop = clamp(list.scrollTop, open.offsetTop, list.clientHeight - open.offsetHeight);
    list.scrollLeft = clamp(list.scrollLeft, open.offsetLeft, list.clientWidth - open.offsetWidth);
  });
</script>

{#if outline.classes.length > 0}
  <ul aria-label="Go to a class" style:--rows={Math.min(outline.classes.length, FEWEST_ROWS)} bind:this={list}>
    {#each outline.classes as { id, name } (id)}
      <li>
        <button
          role="link"
          class="truncate"
          title={name}
          aria-current={id === outline.openClassId ? (isPage ? 'page' : 'true') : undefined}
          onclick={() => navigate({ screen: 'class', id })}
        >
          {name}
        </button>
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    --row: 1.625rem;
    position: relative;
    /* It gives way long before the entries do. */
    flex: 0 1000 auto;
    min-height: calc(var(--rows) * var(--row) + 2px);
    max-height: calc(8.5 * var(--row));
    margin: 0 0 0.25rem 1.15rem;
    padding: 1px 1px 1px 0.4rem;
    border-left: 1px solid var(--line-strong);
    overflow-y: auto;
    scrollbar-width: thin;
  }
  button {
    display: block;
    width: 100%;
    height: var(--row);
    font-size: var(--font-small);
    outline-offset: -2px;
  }
  ul li button[aria-current='true'] {
    color: var(--text);
    font-weight: 650;
  }
  @media (width < 54rem) {
    ul {
      display: flex;
      order: 1;
      flex: 0 0 100%;
      min-width: 0;
      min-height: 0;
      margin: 0;
      padding: 1px;
      border: 0;
      overflow-x: auto;
    }
    li {
      flex: none;
      max-width: 12rem;
    }
  }
</style>
