<script lang="ts">
  import type { SvelteSet } from 'svelte/reactivity';
  import type { Mention } from '../../api/types';
  import Badge from '../components/Badge.svelte';
  import { MENTION_WORDS } from './words';

  /** `kept` has the ids of those that stay as they are. */
  let { mentions, kept }: { mentions: Mention[]; kept: SvelteSet<string> } = $props();

  const CONTEXT = 60;

  /** The stretch that changes, with a little of the text on each side. */
  function changeIn({ before, after }: Mention): { start: string; was: string; becomes: string; end: string } {
    const shorter = Math.min(before.length, after.length);
    let from = 0;
    while (from < shorter && before[from] === after[from]) from++;
    let same = 0;
    while (same < shorter - from && before.at(-same - 1) === after.at(-same - 1)) same++;
    const rest = before.slice(before.length - same);
    return {
      start: from > CONTEXT ? `…${before.slice(from - CONTEXT, from)}` : before.slice(0, from),
      was: before.slice(from, before.length - same),
      becomes: after.slice(from, after.length - same),
      end: same > CONTEXT ? `${rest.slice(0, CONTEXT)}…` : rest,
    };
  }
</script>

<div role="group" aria-labelledby="mentions">
  <h3 id="mentions">These name or quote them, and are masked. Untick any that means someone else.</h3>
  {#each mentions as mention (mention.id)}
    {const { start, was, becomes, end } = $derived(changeIn(mention))}
    <label class="check">
      <input
        type="checkbox"
        checked={!kept.has(mention.id)}
        onchange={() => kept.delete(mention.id) || kept.add(mention.id)}
      />
      <span>
        <bdi>
          {start}{#if kept.has(mention.id)}{was}{:else}<del>{was}</del> <ins>{becomes}</ins>{/if}{end}
        </bdi>
        <Badge>{MENTION_WORDS[mention.kind][0].replace(/^./, (first) => first.toUpperCase())}</Badge>
        <span class="muted small">{mention.places.join('; ')}</span>
      </span>
    </label>
  {/each}
</div>

<style>
  .check {
    display: flex;
    overflow-wrap: anywhere;
  }
  del {
    color: var(--muted);
  }
  ins {
    color: var(--accent);
    font-weight: 600;
    text-decoration: none;
  }
</style>
