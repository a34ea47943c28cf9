<!-- The lead's own mark on a conflict: ticks, points or both, as on the marking screen. -->
<script lang="ts">
  import type { ClassQuestion, MarkEntry } from '../../api/types';
  import { scoreOfDecision } from '../../classroom/points';
  import { MARKS } from '../../grading/types';
  import Button from '../components/Button.svelte';
  import Key from '../marking/Key.svelte';
  import { MARK_LOOKS } from '../shared/marks';

  let { question, ongive }: { question: ClassQuestion; ongive: (entry: MarkEntry) => unknown } = $props();

  let keyPoints = $state<string[]>();
  let points = $state<number | null>(null);
  let form: HTMLFormElement;
  let pointsBox = $state<HTMLInputElement>();

  const pointsOfTicks = $derived.by(() => {
    const made = keyPoints;
    const missing = question.rubric.map(({ id }) => id).filter((id) => !made?.includes(id));
    return made && scoreOfDecision(question, { kind: 'ticks', ticks: { made, missing } }).points;
  });
  const isReady = $derived(keyPoints !== undefined || points !== null);

  function toggle(id: string): void {
    keyPoints = keyPoints?.includes(id) ? keyPoints.filter((other) => other !== id) : [...(keyPoints ?? []), id];
  }

  function give(event: SubmitEvent): void {
    event.preventDefault();
    if (isReady) ongive({ points, keyPoints: keyPoints && [...keyPoints] });
  }

  /** Returns whether the key was one of this form's. */
  export function press(key: string): boolean {
    const keyPoint = question.rubric.find((entry) => entry.key === key);
    if (keyPoint) toggle(keyPoint.id);
    else if (key === 'p') pointsBox?.focus();
    else if (key === 'enter' && isReady) form.requestSubmit();
    else return false;
    return true;
  }
</script>

<form bind:this={form} onsubmit={give}>
  {#each question.rubric as { id, key, text } (id)}
    <label class="check small">
      <Key name={key.toUpperCase()} />
      <input type="checkbox" bind:checked={() => keyPoints?.includes(id) ?? false, () => toggle(id)} />
      <span class="wraps" dir="auto">{text}</span>
    </label>
  {/each}
  <div class="row last">
    {#if question.points > 0}
      <Key name="P" />
      <input
        type="number"
        aria-label="Your points"
        min="0"
        max={question.points}
        step="any"
        placeholder={pointsOfTicks?.toString()}
        bind:value={points}
        bind:this={pointsBox}
      />
      <span class="muted small">of {question.points}</span>
    {:else}
      {#each MARKS as mark (mark)}
        <Button size="small" onclick={() => ongive({ mark })}>{MARK_LOOKS[mark].label}</Button>
      {/each}
    {/if}
    {#if question.points > 0 || question.rubric.length > 0}
      <Button type="submit" size="small" disabled={!isReady}>Give this mark</Button>
    {/if}
  </div>
</form>

<style>
  form {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.2rem;
  }
  .check {
    min-height: 1.5rem;
  }
  .last {
    margin-top: auto;
    padding-top: 0.3rem;
  }
  [type='number'] {
    width: 4.5rem;
  }
</style>
