<script lang="ts">
  import type { SvelteSet } from 'svelte/reactivity';
  import type { NameUse, PossibleName } from '../../api/types';
  import { countOf } from '../../common/wording';
  import Badge from '../components/Badge.svelte';
  import { whole } from '../shared/format';

  /** `masked` has the ids of the uses that will be masked. */
  let { name, masked }: { name: PossibleName; masked: SvelteSet<number> } = $props();

  const FIRST_SHOWN = 3;
  const MORE_SHOWN = 50;

  let shown = $state(FIRST_SHOWN);

  const count = $derived(name.uses.filter(({ id }) => masked.has(id)).length);

  function mask(uses: NameUse[], wanted: boolean): void {
    for (const { id } of uses) masked[wanted ? 'add' : 'delete'](id);
  }
</script>

<li>
  <div class="row word">
    <label class="check">
      <input
        type="checkbox"
        aria-label="Mask {name.word}"
        checked={count === name.uses.length}
        indeterminate={count > 0 && count < name.uses.length}
        onchange={({ currentTarget }) => mask(name.uses, currentTarget.checked)}
      />
      <strong><bdi>{name.word}</bdi></strong>
    </label>
    {#if name.isOnRoster}<Badge>In the class</Badge>{/if}
  </div>
  <div>
    {#each name.uses.slice(0, shown) as use (use.id)}
      <label class="check use small">
        {#if name.uses.length > 1}
          <input
            type="checkbox"
            checked={masked.has(use.id)}
            onchange={({ currentTarget }) => mask([use], currentTarget.checked)}
          />
        {/if}
        <span class="text" dir="auto">
          {use.before}{#if masked.has(use.id)}<del>{use.written}</del><ins>{use.mask}</ins>{:else}<mark>
              {use.written}
            </mark>{/if}{use.after}
        </span>
        <span class="where muted">{use.where}</span>
      </label>
    {/each}
    {#if shown < name.uses.length}
      <button class="link small" onclick={() => (shown += MORE_SHOWN)}>
        Show more of the {countOf(name.uses.length, 'use')}, {whole(count)} masked
      </button>
    {/if}
  </div>
</li>

<style>
  li {
    display: grid;
    grid-template-columns: minmax(0, 14rem) minmax(0, 1fr);
    gap: 0 1rem;
    padding: 0.25rem 0;
    border-top: 1px solid var(--line);
    overflow-wrap: anywhere;
  }
  .word {
    align-self: start;
    row-gap: 0;
  }
  .use {
    display: flex;
  }
  .text {
    flex: 1;
    text-align: left;
  }
  .where {
    max-width: 35%;
    text-align: right;
  }
  del {
    color: var(--muted);
  }
  ins,
  mark {
    padding: 0 0.2em;
    border-radius: 3px;
    font-weight: 600;
    text-decoration: none;
  }
  ins {
    margin-left: 0.2em;
    background: var(--accent-soft);
    color: var(--accent);
  }
  mark {
    background: var(--warning-soft);
    color: var(--warning);
  }
  @media (width < 64rem) {
    li {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
