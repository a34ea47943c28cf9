<script lang="ts">
  import type { Mention } from '../../api/types';
  import Badge from '../components/Badge.svelte';
  import Button from '../components/Button.svelte';
  import Pager from '../components/Pager.svelte';
  import { whole } from '../shared/format';
  import CheckGroup from './CheckGroup.svelte';
  import { MENTION_WORDS } from './wording';

  interface Props {
    title: string;
    mentions: Mention[];
    isMasked: (mention: Mention) => boolean;
    onchange: (mentions: Mention[], masked: boolean) => void;
  }

  let { title, mentions, isMasked, onchange }: Props = $props();

  const CONTEXT = 60;
  const PAGE_SIZE = 10;

  let offset = $state(0);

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

{#if mentions.length > 0}
  {const allMasked = $derived(mentions.every(isMasked))}
  <CheckGroup {title}>
    {#snippet actions()}
      <Pager thing="text" total={mentions.length} size={PAGE_SIZE} bind:offset />
      {#if mentions.length > 1}
        <Button size="small" onclick={() => onchange(mentions, !allMasked)}>
          {allMasked ? 'Keep' : 'Mask'} all {whole(mentions.length)}
        </Button>
      {/if}
    {/snippet}
    {#each mentions.slice(offset, offset + PAGE_SIZE) as mention (mention.id)}
      {const { start, was, becomes, end } = $derived(changeIn(mention))}
      <label class="check">
        <input
          type="checkbox"
          checked={isMasked(mention)}
          onchange={({ currentTarget }) => onchange([mention], currentTarget.checked)}
        />
        <span>
          <bdi>
            {start}{#if isMasked(mention)}<del>{was}</del> <ins>{becomes}</ins>{:else}<strong>{was}</strong>{/if}{end}
          </bdi>
          <Badge>{MENTION_WORDS[mention.kind][0].replace(/^./, (first) => first.toUpperCase())}</Badge>
          <span class="muted small">{mention.places.join('; ')}</span>
        </span>
      </label>
    {/each}
  </CheckGroup>
{/if}

<style>
  del {
    color: var(--muted);
  }
  ins {
    color: var(--accent);
    font-weight: 600;
    text-decoration: none;
  }
</style>
