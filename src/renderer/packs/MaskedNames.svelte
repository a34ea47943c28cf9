<!-- A masked word that was part of the answer would cost its student points, so the lead sees them all. -->
<script lang="ts">
  import { countOf } from '../../common/wording';
  import Loaded from '../components/Loaded.svelte';
  import { api } from '../connection';
  import { Query } from '../shared/query.svelte';

  let { assignmentId, kept = $bindable() }: { assignmentId: string; kept: string[] } = $props();

  const SHOWN_AT_FIRST = 50;

  const query = new Query((signal) => api.handOuts.maskedNames({ assignmentId }, { signal }));
  let showsAll = $state(false);

  function toggle(id: string): void {
    kept = kept.includes(id) ? kept.filter((other) => other !== id) : [...kept, id];
  }
</script>

<Loaded {query} waiting="Looking for names in the answers…">
  {#snippet children(names)}
    {#if names.length === 0}
      <p class="muted">Students get pseudonyms. No name was found in the answers, references or comments.</p>
    {:else}
      <details open={names.length <= 5}>
        <summary>
          Students get pseudonyms, and {countOf(names.length - kept.length, 'name is', 'names are')} masked in the text.
          <span class="muted">Untick any that is part of an answer.</span>
        </summary>
        <ul aria-label="Masked names">
          {#each showsAll ? names : names.slice(0, SHOWN_AT_FIRST) as { id, written, count, example } (id)}
            <li>
              <label class="check wraps">
                <input type="checkbox" checked={!kept.includes(id)} onchange={() => toggle(id)} />
                <span>
                  <strong><bdi>{written}</bdi></strong>
                  <span class="muted small">{count > 1 ? `${count} times, as in` : 'in'} “<bdi>{example}</bdi>”</span>
                </span>
              </label>
            </li>
          {/each}
        </ul>
        {#if !showsAll && names.length > SHOWN_AT_FIRST}
          <button type="button" class="link small" onclick={() => (showsAll = true)}>Show all {names.length}</button>
        {/if}
      </details>
    {/if}
  {/snippet}
</Loaded>
