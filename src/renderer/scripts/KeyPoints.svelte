<script lang="ts">
  import type { ScriptAnswer } from '../../api/types';
  import { isDeduction, keyPointsIn } from '../../classroom/points';
  import { ticksIn } from '../../classroom/ticks';
  import { worthOf } from '../classes/wording';
  import Badge from '../components/Badge.svelte';
  import Button from '../components/Button.svelte';
  import Notice from '../components/Notice.svelte';
  import { ticksOn, withTick } from './new-marks';
  import type { OpenScript } from './open-script.svelte';

  let { script, answer }: { script: OpenScript; answer: ScriptAnswer } = $props();

  const { rubric } = $derived(answer.question);
  const parts = $derived(
    Object.entries({ 'Key points': keyPointsIn(rubric), Deductions: rubric.filter(isDeduction) }).filter(
      ([, entries]) => entries.length > 0,
    ),
  );
  const ticks = $derived(ticksOn(answer));
  const hasOwnTicks = $derived(ticksIn(answer.given) !== null);
</script>

{#if answer.score.lookAgain}
  <Notice tone="warning">
    {rubric.length > 0
      ? 'The rubric has changed since this was marked. Check the tick of each new key point or deduction.'
      : 'This was marked by key points, which the question no longer has. Mark it again.'}
    {#snippet actions()}
      {#if rubric.length > 0}
        <Button size="small" onclick={() => script.mark(answer.id, (now) => ({ keyPoints: ticksOn(now)?.made ?? [] }))}>
          Take these ticks
        </Button>
      {/if}
    {/snippet}
  </Notice>
{/if}
{#each parts as [title, entries], place (title)}
  <div role="group" aria-label={title}>
    <div class="row apart">
      <h3>{title}</h3>
      {#if place === 0 && answer.given && !hasOwnTicks}
        <p class="muted tiny">Marked as a whole. Changing a tick marks it by key points.</p>
      {/if}
    </div>
    {#each entries as entry (entry.id)}
      {const isTicked = $derived(ticks?.made.includes(entry.id) ?? false)}
      <label class="check">
        <!-- Unlike a binding, this takes back a tick that was refused or cancelled. -->
        <input
          type="checkbox"
          onchange={({ currentTarget: { checked } }) => script.mark(answer.id, (now) => withTick(now, entry, checked))}
          {@attach (input) => void (script.pending === 0 && (input.checked = isTicked))}
        />
        <span class="text wraps"><bdi>{entry.text}</bdi> <span class="muted small">{worthOf(entry.points)}</span></span>
        {#if hasOwnTicks && !isTicked && !ticks?.missing.includes(entry.id)}<Badge tone="warning">
            Not judged
          </Badge>{/if}
      </label>
      {#if isTicked && entry.comment}<p class="detail small wraps">Comment: <bdi>{entry.comment}</bdi></p>{/if}
    {/each}
  </div>
{/each}

<style>
  label {
    display: flex;
    min-height: 1.6rem;
  }
  .text {
    flex: 1;
  }
  .detail {
    margin: -0.1rem 0 0.2rem 1.5rem;
  }
</style>
