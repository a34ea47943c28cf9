<script lang="ts">
  import type { QuestionAnalysis } from '../../../api/types';
  import { isDeduction } from '../../../classroom/points';
  import { countOf } from '../../../common/wording';
  import Badge from '../../components/Badge.svelte';
  import Card from '../../components/Card.svelte';
  import MarkBadge from '../../components/MarkBadge.svelte';
  import CountRow from './CountRow.svelte';

  let { questions }: { questions: QuestionAnalysis[] } = $props();

  const shown = $derived(
    questions.filter(({ keyPoints, options, wrongAnswers }) => options || keyPoints.length + wrongAnswers.length > 0),
  );
</script>

{#if shown.length > 0}
  <Card title="What came up in the answers" description="Key points, deductions, choices and common wrong answers.">
    <div class="questions">
      {#each shown as question (question.questionId)}
        {const { title, text, keyPoints, markedWithoutTicks, options, wrongAnswers, verdicts } = $derived(question)}
        <article class="unbroken" aria-label="Answers to {title}">
          <h3 class="clamp wraps">{title} <bdi class="muted">{text}</bdi></h3>
          {#if keyPoints.length > 0}
            <ul aria-label="Key points">
              {#each keyPoints as entry (entry.id)}
                <CountRow count={entry.ticked} outOf={entry.judged} colour={isDeduction(entry) ? 'series-2' : 'good'}>
                  {#if isDeduction(entry)}<Badge tone="warning">Deduction</Badge>{/if}
                  <bdi>{entry.text}</bdi>
                </CountRow>
              {/each}
            </ul>
            {#if markedWithoutTicks > 0}
              <p class="muted tiny">Not counted: {countOf(markedWithoutTicks, 'answer')} marked without ticks.</p>
            {/if}
          {/if}
          {#if options}
            <ul aria-label="Choices">
              {#each options.options as { label, text, isRight, chosen }, place (place)}
                <CountRow count={chosen} outOf={options.answers} colour={isRight ? 'good' : 'series-2'}>
                  {#if isRight}<Badge tone="good">Right</Badge>{/if}
                  <strong>{label}</strong>
                  <bdi>{text}</bdi>
                </CountRow>
              {/each}
            </ul>
            {#if options.others > 0}
              <p class="muted tiny">{countOf(options.others, 'answer')} made no clear choice among these.</p>
            {/if}
          {/if}
          {#if wrongAnswers.length > 0}
            {const marked = $derived(verdicts.correct + verdicts.partial + verdicts.incorrect)}
            <ul aria-label="Commonest wrong answers">
              {#each wrongAnswers as { text, verdict, count }, place (place)}
                <CountRow {count} outOf={marked} colour={verdict === 'partial' ? 'series-1' : 'series-2'}>
                  <MarkBadge mark={verdict} />
                  <bdi>{text}</bdi>
                </CountRow>
              {/each}
            </ul>
          {/if}
        </article>
      {/each}
    </div>
  </Card>
{/if}

<style>
  .questions {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(21rem, 100%), 1fr));
    gap: 1.5rem 2.5rem;
  }
  h3 {
    --lines: 2;
  }
  h3 bdi {
    font-weight: normal;
  }
  p {
    margin-top: 0.4rem;
  }
</style>
