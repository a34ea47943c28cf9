<script lang="ts">
  import type { CommonAnswer, MissedQuestion } from '../../api/types';
  import { countOf } from '../../common/wording';
  import { whole } from '../shared/format';
  import { describeAnswers } from './wording';

  let { question }: { question: MissedQuestion } = $props();

  const LONGEST_ANSWER = 240;

  const { assignment, text, reference, blank, wrongAnswers, partialAnswers } = $derived(question);
  const excerpt = (text: string): string => (text.length > LONGEST_ANSWER ? `${text.slice(0, LONGEST_ANSWER)}…` : text);
</script>

<!-- Answers that several students gave, or else examples. -->
{#snippet answers(label: string, tone: string, common: CommonAnswer[])}
  {const shared = $derived(common.filter(({ count }) => count > 1))}
  {#each shared.length > 0 ? shared : common as { text, count }, index (index)}
    <li>
      <span class={['label', tone]}>{label}</span>
      <span><q>{excerpt(text)}</q> <span class="count muted small">{countOf(count, 'student')}</span></span>
    </li>
  {/each}
{/snippet}

<div class="question">
  <p><strong>{text}</strong></p>
  <p class="muted small">
    {assignment}: {describeAnswers(question)}{blank > 0 ? ` (${whole(blank)} of them blank)` : ''}.
  </p>
  <ul>
    {@render answers('Wrong', 'wrong', wrongAnswers)}
    {@render answers('Partly right', 'partial', partialAnswers)}
    {#if reference}<li><span class="label reference">Reference</span>{reference}</li>{/if}
  </ul>
</div>

<style>
  .question {
    break-inside: avoid;
  }
  li {
    display: grid;
    grid-template-columns: 5.75rem minmax(0, 1fr);
    align-items: baseline;
    margin-top: 0.25rem;
  }
  .label {
    font-size: var(--font-small);
    font-weight: 550;
  }
  .count {
    white-space: nowrap;
  }
  .wrong {
    color: var(--danger);
  }
  .partial {
    color: var(--warning);
  }
  .reference {
    color: var(--good);
  }
</style>
