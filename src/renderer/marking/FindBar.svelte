<!-- Above the list: the search, the filters, and how many answers match. -->
<script lang="ts">
  import { ChevronsDownUp, ChevronsUpDown, ListFilter } from '@lucide/svelte';
  import { countOf } from '../../common/wording';
  import Button from '../components/Button.svelte';
  import SearchBox from '../components/SearchBox.svelte';
  import Select from '../components/Select.svelte';
  import { whole } from '../shared/format';
  import { type Filter, filterFields, partsSetIn } from './filter';
  import Key from './Key.svelte';
  import { foldAll, toggleAllSelected } from './list-commands';
  import { prepareSearch } from './matches';
  import type { Review } from './review.svelte';

  let { review }: { review: Review } = $props();

  let showsFilters = $state(false);
  /** A choice with the mouse gives the keys back to the list. One with the arrow keys may not be the last. */
  let usesMouse = false;

  const { open } = $derived(review);
  const { filter } = $derived(review.search);
  const { found, queue, selection, sheet } = $derived(open);
  const partsSet = $derived(partsSetIn(filter));
  const fields = $derived(filterFields(filter, sheet.answers, Boolean(open.rulings)));
  const chosen = $derived(
    partsSet.map((part) => {
      const field = fields.find((field) => field.part === part);
      const label = field?.choices.find(({ value }) => value === filter[part])?.label;
      return part === 'marker' ? `Marker: ${label}` : label;
    }),
  );
  const matchesNow = $derived(found && open.matches());
  const outdated = $derived([...(found?.matches.keys() ?? [])].filter((answer) => !matchesNow?.has(answer)).length);
  const unlisted = $derived((matchesNow?.size ?? 0) - (found?.matches.size ?? 0) + outdated);
  const selected = $derived(selection.holds(queue.rows));

  const toList = (): void => review.focusTargets.list?.focus({ preventScroll: true });

  function set(change: Partial<Filter>): void {
    review.search.filter = { ...filter, ...change };
    review.run((open) => open.find());
  }

  function leave(event: KeyboardEvent): void {
    usesMouse = false;
    const { key, target } = event;
    const isInBox = target instanceof HTMLInputElement && target.type === 'search';
    if (event.isComposing || !(isInBox || target instanceof HTMLSelectElement)) return;
    if (key !== 'Enter' && key !== 'Escape' && !(isInBox && key === 'ArrowDown')) return;
    event.preventDefault();
    toList();
    if (!isInBox) showsFilters = false;
    else if (key === 'Escape' && filter.text) set({ text: '' });
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
<div class="find" role="search" onkeydown={leave} onpointerdown={() => (usesMouse = true)}>
  <div class="tools beside">
    <input
      type="checkbox"
      aria-label="Select all listed answers"
      title="Select all listed answers (Ctrl+A)"
      bind:checked={() => selected === true, () => review.run(toggleAllSelected)}
      indeterminate={selected === 'mixed'}
      disabled={queue.rows.length === 0}
    />
    <div
      class="box"
      onfocusin={() => prepareSearch(sheet.answers, review.search)}
      {@attach (box) => void (review.focusTargets.search = box.querySelector('input') ?? undefined)}
    >
      <SearchBox label="Find text or a student" value={filter.text} onchange={(text) => set({ text })} />
    </div>
    <Button
      size="small"
      variant={partsSet.length > 0 ? 'primary' : 'quiet'}
      icon={ListFilter}
      label="Filters"
      aria-expanded={showsFilters}
      onclick={() => (showsFilters = !showsFilters)}
    />
    <Button
      size="small"
      variant="quiet"
      icon={queue.folds.all ? ChevronsUpDown : ChevronsDownUp}
      label="{queue.folds.all ? 'Unfold' : 'Fold'} all groups"
      onclick={() => review.run((open) => foldAll(open, !open.queue.folds.all))}
    />
  </div>
  {#if showsFilters}
    <div class="filters">
      {#each fields as { part, label, choices } (part)}
        <Select
          {label}
          {choices}
          value={filter[part]}
          onchange={(value) => {
            set({ [part]: value });
            if (usesMouse) queueMicrotask(toList);
          }}
        />
      {/each}
    </div>
  {/if}
  <div aria-live="polite">
    {#if found}
      <div class="count beside small">
        <p>
          <strong data-matches>
            {whole(matchesNow?.size ?? 0)} of {countOf(sheet.answers.length, 'answer')}
            {matchesNow?.size === 1 ? 'matches' : 'match'}
          </strong>
          {#if chosen.length > 0}<span class="muted">({chosen.join(', ')})</span>{/if}
        </p>
        <Button size="small" variant="quiet" onclick={() => review.run((open) => open.showAll())}>
          Show all{#if !selection.row}<Key name="Escape" />{/if}
        </Button>
      </div>
    {/if}
  </div>
  {#if found}
    <!-- Always one line, so that the list does not jump when a row stops matching. -->
    <p class="muted tiny truncate">
      {#if outdated + unlisted > 0}
        <button class="link" onclick={() => review.run((open) => open.find())}>Update the list</button>:
        {outdated > 0 ? `${whole(outdated)} in it no longer match` : `${whole(unlisted)} more match now`}.
      {:else}
        Keys mark only the answers that are listed.
      {/if}
    </p>
  {/if}
</div>

<style>
  .find {
    --control-height: 1.875rem;
    padding: 0.35rem 0.75rem;
    border-bottom: 1px solid var(--line);
    font-size: var(--font-small);
  }
  .tools {
    gap: 0.15rem;
    margin-right: -0.4rem;
  }
  .box {
    flex: 1;
    min-width: 0;
    margin-inline: 0.35rem 0.15rem;
  }
  .filters {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.3rem 0.5rem;
    padding-block: 0.4rem 0.25rem;
  }
  .filters :global(.field) {
    gap: 0;
  }
  .count {
    margin: 0.15rem -0.4rem -0.2rem 0;
  }
  .count p {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }
</style>
