<script lang="ts">
  import type { MissedQuestion } from '../../api/types';
  import { countOf } from '../../common/wording';
  import { whole } from '../shared/format';

  let { question }: { question: MissedQuestion } = $props();

  const LONGEST_ANSWER = 240;

  const { assignment, text, reference, responses, wrong, blank, commonAnswers } = $derived(question);
  const shared = $derived(commonAnswers.filter(({ count }) => count > 1));
  const excerpt = (text: string): string => (text.length > LONGEST_ANSWER ? `${text.slice(0, LONGEST_ANSWER)}…` : text);
</script>

<div class="question">
  <p><strong>{text}</strong></p>
  <p class="muted small">
    {assignment}: {whole(wrong)} of {whole(responses)} wrong{blank > 0 ? `, with ${countOf(blank, 'blank')}` : ''}.
    {#if shared.length > 0}
      The most common wrong {shared.length > 1 ? 'answers' : 'answer'}:
    {:else if commonAnswers.length > 1}
      No two wrong answers were alike. For example:
    {/if}
  </p>
  <ul>
    {#each shared.length > 0 ? shared : commonAnswers as { text, count }, index (index)}
      <li><span class="label">{countOf(count, 'student')}</span><q>{excerpt(text)}</q></li>
    {/each}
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
    font-variant-numeric: tabular-nums;
    font-weight: 550;
  }
  .reference {
    color: var(--good);
  }
</style>
