<!-- One answer, with everyone's marks side by side. -->
<script lang="ts" module>
  import type { ConflictSide } from '../../api/types';

  /** Whose mark it is, as in "Take Ann's mark". */
  export function ownerOf({ role, given }: ConflictSide): string {
    if (role === 'lead') return given?.origin === 'lms' ? 'the LMS’s' : 'your';
    return role === 'earlier' ? `${given?.marker}’s earlier` : `${given?.marker}’s`;
  }
</script>

<script lang="ts">
  import type { Assignment, ClassQuestion, Conflict, ConflictChoice } from '../../api/types';
  import { countOf } from '../../common/wording';
  import Badge from '../components/Badge.svelte';
  import Button from '../components/Button.svelte';
  import Key from '../marking/Key.svelte';
  import { textOrStatus } from '../shared/status-words';
  import MarkDetails from './MarkDetails.svelte';
  import OwnMark from './OwnMark.svelte';
  import { questionTitle } from './wording';

  interface Props {
    assignment: Assignment;
    conflict: Conflict;
    onchoose: (choice: ConflictChoice) => unknown;
  }

  let { assignment, conflict, onchoose }: Props = $props();

  let ownMark = $state<OwnMark>();

  const { questionId, answerIds, sides, standing } = $derived(conflict);
  const question = $derived(assignment.questions.find(({ id }) => id === questionId) as ClassQuestion);
  const isSettled = $derived(standing === 'settled');

  function titleOf({ role, given }: ConflictSide): string {
    if (role === 'lead') return given?.origin === 'lms' ? 'The LMS' : 'You';
    return role === 'earlier' ? `${given?.marker}, earlier` : (given?.marker ?? '');
  }

  /** Returns whether the key was one of the conflict's. */
  export function press(key: string): boolean {
    if (isSettled) return false;
    if (!/^[1-9]$/.test(key) || Number(key) > sides.length) return ownMark?.press(key) ?? false;
    onchoose({ side: Number(key) - 1 });
    return true;
  }
</script>

<div class="about">
  <p class="small clamp" dir="auto"><strong>{questionTitle(assignment, questionId)}.</strong> {question.text}</p>
  {#if question.references.length > 0}
    <p class="small muted clamp" dir="auto">Reference: {question.references[0]}</p>
  {/if}
  <blockquote class="wraps" dir="auto">{textOrStatus(conflict)}</blockquote>
  <div class="row small">
    {#if answerIds.length > 1}<Badge tone="accent">{countOf(answerIds.length, 'student')} wrote this</Badge>{/if}
    {#if standing === 'reopened'}
      <Badge tone="warning">A marker’s file has changed since you settled this</Badge>
    {/if}
  </div>
</div>

<div class="sides">
  {#each sides as side, place (place)}
    <div class={['side framed', { stands: side.stands }]} role="group" aria-label={titleOf(side)}>
      <div class="row apart">
        <h3 class="wraps"><bdi>{titleOf(side)}</bdi></h3>
        {#if side.stands}<Badge tone="accent">{isSettled ? 'Settled on this' : 'Counts for now'}</Badge>{/if}
      </div>
      <MarkDetails {question} given={side.given} comments={side.comments} />
      {#if !isSettled}
        <div class="last">
          <Button size="small" onclick={() => onchoose({ side: place })}>
            {side.given ? `${side.stands ? 'Keep' : 'Take'} ${ownerOf(side)} mark` : 'Leave it unmarked'}
            {#if place < 9}<Key name={String(place + 1)} />{/if}
          </Button>
        </div>
      {/if}
    </div>
  {/each}
  {#if !isSettled}
    <div class="side framed" role="group" aria-label="Another mark">
      <h3>Another mark</h3>
      {#key conflict.key}<OwnMark bind:this={ownMark} {question} ongive={(entry) => onchoose({ entry })} />{/key}
    </div>
  {/if}
</div>

<style>
  .about {
    --lines: 2;
    display: grid;
    gap: 0.3rem;
  }
  blockquote {
    margin: 0.2rem 0 0;
    padding: 0.6rem 0.8rem;
    border-radius: var(--radius);
    background: var(--sunken);
    font-size: 1.0625rem;
    white-space: pre-wrap;
  }
  .row:not(:has(:global(*))) {
    display: none;
  }
  .sides {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(13rem, 100%), 1fr));
    gap: 0.75rem;
  }
  .side {
    display: flex;
    flex-direction: column;
    gap: 0.3rem;
    padding: 0.75rem;
  }
  .stands {
    border-color: var(--accent);
  }
  .last {
    margin-top: auto;
    padding-top: 0.3rem;
  }
</style>
