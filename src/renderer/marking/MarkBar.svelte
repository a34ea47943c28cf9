<script lang="ts">
  import { MARKS } from '../../grading/types';
  import Button from '../components/Button.svelte';
  import { MARK_LOOKS } from '../shared/marks';
  import Key from './Key.svelte';
  import { comment, give, overridePoints } from './commands';
  import type { Review } from './review.svelte';
  import type { Row } from './rows';
  import { commonMarkIn } from './shared-marks';
  import { NOTHING_TO_MARK } from './wording';

  let { review, row }: { review: Review; row?: Row } = $props();

  const marking = $derived(row && commonMarkIn(row)?.marking);
  const verdict = $derived(marking?.score.verdict);
  const typedPoints = $derived(marking?.given?.kind === 'points' ? marking.score.points : null);
  const drafts = $state<Partial<Record<'points' | 'comment', string>>>({});

  /** Each box is emptied at once, so that fast typing can fill it again while its command waits its turn. */
  function savePoints(moveOn: boolean): void {
    const typed = drafts.points;
    drafts.points = undefined;
    if (typed === undefined) return;
    review.run((open) => {
      const words = overridePoints(open, typed);
      if (moveOn && typed.trim()) open.moveOn();
      return words;
    });
  }

  function saveComment(): void {
    const text = drafts.comment?.trim();
    drafts.comment = undefined;
    if (!text) return;
    review.run((open) =>
      comment(open, text).catch((error) => {
        drafts.comment ??= text;
        throw error;
      }),
    );
  }

  /** Leaving a box in any other way than by Escape saves it. */
  function leave(event: KeyboardEvent, box: keyof typeof drafts): void {
    if (event.isComposing || !['Enter', 'Escape'].includes(event.key)) return;
    event.preventDefault();
    if (event.key === 'Escape') drafts[box] = undefined;
    else if (box === 'points') savePoints(true);
    (event.currentTarget as HTMLElement).blur();
    review.focusTargets.list?.focus({ preventScroll: true });
  }

  // Switching to another window also takes the focus, in the middle of a sentence.
  const unlessWindowBlurred = (save: () => void) => (event: FocusEvent) =>
    document.activeElement !== event.target && save();
</script>

<div class="bar">
  {#each MARKS as mark, index (mark)}
    <Button
      variant={verdict === mark ? 'primary' : 'secondary'}
      aria-pressed={verdict === mark}
      disabled={!row ||
        row.answers[0].status in NOTHING_TO_MARK ||
        (mark === 'partial' && review.open.sheet.question.rightOrWrong)}
      onclick={() => review.run((open) => give(open, mark))}
    >
      <Key name={String(index + 1)} />{MARK_LOOKS[mark].label}
    </Button>
  {/each}
  <div class="box points">
    <input
      aria-label="Points, out of {review.open.sheet.question.points}"
      placeholder="Points"
      inputmode="decimal"
      bind:value={() => drafts.points ?? String(typedPoints ?? ''), (text) => (drafts.points = text)}
      onfocus={({ currentTarget }) => currentTarget.select()}
      onkeydown={(event) => leave(event, 'points')}
      onblur={unlessWindowBlurred(() => savePoints(false))}
      {@attach (input) => void (review.focusTargets.points = input)}
    />
    <Key name="P" />
  </div>
  <div class="box comment">
    <input
      aria-label="New comment"
      placeholder="Comment"
      dir="auto"
      maxlength="2000"
      bind:value={() => drafts.comment ?? '', (text) => (drafts.comment = text)}
      onkeydown={(event) => leave(event, 'comment')}
      onblur={unlessWindowBlurred(saveComment)}
      {@attach (input) => void (review.focusTargets.comment = input)}
    />
    <Key name="C" />
  </div>
</div>

<style>
  .bar {
    position: sticky;
    bottom: 0;
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
    padding: 0.5rem 0.75rem;
    border-top: 1px solid var(--line);
    background: var(--surface);
  }
  .box {
    position: relative;
  }
  .box :global(kbd) {
    position: absolute;
    top: 0.5rem;
    right: 0.45rem;
    color: var(--muted);
    pointer-events: none;
  }
  .box:focus-within :global(kbd) {
    display: none;
  }
  .points {
    width: 5.5rem;
  }
  .comment {
    flex: 1 1 7rem;
  }
  /* Room to read a sentence while it is typed. */
  .comment:focus-within {
    position: absolute;
    inset: auto 0.75rem 100%;
    box-shadow: var(--shadow-raised);
  }
</style>
