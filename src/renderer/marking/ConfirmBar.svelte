<!-- Above a closed question's list: what one key would mark. -->
<script lang="ts">
  import { scoreOfDecision } from '../../classroom/points';
  import { countOf } from '../../common/wording';
  import Button from '../components/Button.svelte';
  import { acceptRest } from './accept-rest';
  import Key from './Key.svelte';
  import type { Review } from './review.svelte';
  import { tallyOf } from './wording';

  let { review }: { review: Review } = $props();

  const { sheet, inSection, found, selection, toConfirm } = $derived(review.open);
  const proposals = $derived([...(toConfirm ?? [])]);
  const verdicts = $derived(proposals.map(([, { decision }]) => scoreOfDecision(sheet.question, decision).verdict));
  const isUpdate = $derived(proposals.every(([{ marking }]) => marking.given));
</script>

<!-- It keeps its place when it has nothing to offer, so that the list does not jump. -->
<div>
  <Button
    size="small"
    variant={verdicts.length > 0 ? 'primary' : 'secondary'}
    disabled={verdicts.length === 0 || selection.row !== undefined}
    onclick={() => review.run((open) => acceptRest(open, review))}
  >
    {#if verdicts.length === 0}
      Nothing to confirm
    {:else}
      {isUpdate ? 'Update' : 'Confirm'}
      {countOf(verdicts.length, (found ? 'listed ' : '') + (isUpdate ? 'mark' : 'answer'))}{inSection}<Key name="A" />
    {/if}
  </Button>
  <p class="muted tiny">{verdicts.length > 0 ? tallyOf(verdicts) : ''}</p>
</div>

<style>
  div {
    display: grid;
    justify-items: start;
    gap: 0.1rem;
    padding: 0.4rem 0.75rem;
    border-bottom: 1px solid var(--line);
  }
  p {
    min-height: 1lh;
  }
</style>
