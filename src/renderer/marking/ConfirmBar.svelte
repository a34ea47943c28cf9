<!-- Above a closed question's list: what one key would mark. -->
<script lang="ts">
  import { scoreOfDecision } from '../../classroom/points';
  import { countOf } from '../../common/wording';
  import Button from '../components/Button.svelte';
  import { confirmAll } from './confirm';
  import Key from './Key.svelte';
  import type { LiveRulings } from './live-rulings.svelte';
  import type { Review } from './review.svelte';
  import { tallyOf } from './wording';

  let { review, rulings }: { review: Review; rulings: LiveRulings } = $props();

  const { sheet, inSection } = $derived(review.open);
  const verdicts = $derived(
    [...rulings.proposals.values()].map(({ decision }) => scoreOfDecision(sheet.question, decision).verdict),
  );
  const isUpdate = $derived([...rulings.proposals.keys()].every(({ marking }) => marking.given));
</script>

<!-- It keeps its place when it has nothing to offer, so that the list does not jump. -->
<div>
  <Button
    size="small"
    variant={verdicts.length > 0 ? 'primary' : 'secondary'}
    disabled={verdicts.length === 0}
    onclick={() => review.run((open) => open.rulings && confirmAll(open, review, open.rulings))}
  >
    {#if verdicts.length === 0}
      Nothing to confirm
    {:else}
      {isUpdate ? 'Update' : 'Confirm'}
      {countOf(verdicts.length, isUpdate ? 'mark' : 'answer')}{inSection}<Key name="A" />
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
