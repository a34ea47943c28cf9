<script lang="ts">
  import type { Reteach, TextbookPart, WeakSkill } from '../../api/types';
  import MissedQuestion from './MissedQuestion.svelte';
  import StuckStudents from './StuckStudents.svelte';
  import { compareSections, describeResult, describeStuck } from './wording';

  interface Props {
    classId: string;
    number: number;
    weak: WeakSkill;
    reteach: Reteach;
  }

  let { classId, number, weak, reteach }: Props = $props();

  const pagesOf = ({ pages }: TextbookPart): string =>
    pages.length === 0 ? '' : `, ${pages.length > 1 ? 'pages' : 'page'} ${pages.join(', ')}`;
</script>

<section aria-label={weak.skill}>
  <header>
    <h2>{number}. {weak.skill}</h2>
    <p class="muted">{describeResult(weak, reteach)}</p>
    {#if weak.bySection.length > 1}<p>{compareSections(weak)}</p>{/if}
  </header>

  <div class="part">
    <h3>What went wrong</h3>
    <div class="stack">
      {#each weak.questions as question (question.questionId)}<MissedQuestion {question} />{/each}
    </div>
  </div>

  {#if reteach.hasTextbook}
    <div class="part">
      <h3>Go back to</h3>
      <ul>
        {#each weak.textbookParts as part, index (index)}
          <li>
            <strong>{part.headings.slice(-2).join(' › ')}</strong>
            <span class="muted"><cite>{part.textbook}</cite>{pagesOf(part)}</span>
          </li>
        {:else}
          <li class="muted">No part of the textbook matches these questions.</li>
        {/each}
      </ul>
    </div>
  {/if}

  <div class="part">
    <h3>Who is stuck</h3>
    <div>
      <p>{describeStuck(weak, reteach.answersToTell)}</p>
      <StuckStudents {classId} stuck={weak.stuck} asOf={reteach.asOf} />
    </div>
  </div>
</section>

<style>
  header {
    break-after: avoid;
    break-inside: avoid;
  }
  h2 {
    font-size: 1.125rem;
  }
  .part {
    display: grid;
    grid-template-columns: 8.5rem minmax(0, 1fr);
    align-items: baseline;
    margin-top: 1rem;
  }
  h3 {
    color: var(--muted);
    font-size: var(--font-small);
  }
  @media screen and (width < 44rem) {
    .part {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
