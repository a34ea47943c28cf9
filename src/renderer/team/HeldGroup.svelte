<script lang="ts">
  import type { Assignment, ClassQuestion, HeldMark } from '../../api/types';
  import { countOf } from '../../common/wording';
  import Button from '../components/Button.svelte';
  import Pager from '../components/Pager.svelte';
  import { textOrStatus } from '../shared/status-words';
  import HeldChoice from './HeldChoice.svelte';
  import MarkDetails from './MarkDetails.svelte';
  import { explainDoubts, questionTitle } from './wording';

  interface Props {
    assignment: Assignment;
    /** From one file, on one question. */
    marks: HeldMark[];
    onchoose: (marks: HeldMark[], choice: HeldMark['choice']) => unknown;
  }

  let { assignment, marks, onchoose }: Props = $props();

  const PAGE_SIZE = 10;

  let isOpen = $state(false);
  let offset = $state(0);

  const { marker, questionId, doubts } = $derived(marks[0]);
  const question = $derived(assignment.questions.find(({ id }) => id === questionId) as ClassQuestion);
  const title = $derived(`${questionTitle(assignment, questionId)}, ${countOf(marks.length, 'mark')} from ${marker}`);
</script>

<div class="card-row stack">
  <div class="row">
    <div class="text wraps">
      <strong>{title}</strong>
      <p class="muted small">{explainDoubts(doubts)}</p>
    </div>
    <Button
      size="small"
      variant="quiet"
      label="One by one: {title}"
      aria-expanded={isOpen}
      onclick={() => (isOpen = !isOpen)}
    >
      One by one
    </Button>
    <HeldChoice {marks} of={title} {onchoose} />
  </div>
  {#if isOpen}
    <ul class="framed" aria-label={title}>
      {#each marks.slice(offset, offset + PAGE_SIZE) as mark, place (mark.answerId)}
        <li class="row">
          <p class="text wraps" dir="auto">{textOrStatus(mark)}</p>
          <div class="text"><MarkDetails {question} given={mark.given} comments={mark.comments} /></div>
          <HeldChoice marks={[mark]} of="mark {offset + place + 1}" {onchoose} />
        </li>
      {/each}
    </ul>
    <Pager thing="mark" total={marks.length} size={PAGE_SIZE} bind:offset />
  {/if}
</div>

<style>
  .text {
    flex: 1 1 14rem;
  }
  li {
    align-items: start;
    gap: 1rem;
    padding: 0.6rem 0.8rem;
  }
  li + li {
    border-top: 1px solid var(--line);
  }
</style>
