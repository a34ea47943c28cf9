<!-- Under a distinct answer in the list: the rule's reason, and why it needs the teacher. -->
<script lang="ts">
  import { TriangleAlert } from '@lucide/svelte';
  import { whole } from '../shared/format';
  import type { OpenQuestion } from './open-question.svelte';
  import { isMarkedAlone, type Row } from './rows';
  import { AS_BEFORE, warningOf, isOverruled } from './ruling-words';

  let { open, row }: { open: OpenQuestion; row: Row } = $props();

  const { question } = $derived(open.sheet);
  const assessment = $derived(question.references.length > 0 ? open.rulings?.ofRow(row) : undefined);
  const warning = $derived(assessment && warningOf(question, assessment));
  const markedSingly = $derived(row.kind === 'group' ? row.answers.filter(isMarkedAlone).length : 0);
</script>

{#if assessment}
  <p class="muted tiny clamp">{assessment.ruling.reason}</p>
  {#if warning}
    <p class="warning beside"><TriangleAlert size={12} />{warning.label}</p>
  {:else if assessment.standing === 'proposed' && assessment.proposal?.origin === 'group'}
    <p class="own tiny">{AS_BEFORE}</p>
  {:else if isOverruled(question, assessment)}
    <p class="own tiny">Overruled by you</p>
  {/if}
{/if}
{#if markedSingly > 0}<p class="own tiny">{whole(markedSingly)} marked singly</p>{/if}

<style>
  .clamp {
    --lines: 2;
  }
  .warning {
    gap: 0.35rem;
    color: var(--warning);
    font-weight: 550;
  }
  .own {
    font-weight: 550;
  }
</style>
