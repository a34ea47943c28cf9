<script lang="ts">
  import type { ScriptAnswer } from '../../api/types';
  import { MARKS } from '../../grading/types';
  import Button from '../components/Button.svelte';
  import { MARK_LOOKS } from '../shared/marks';
  import { withPoints, withVerdict } from './new-marks';
  import type { OpenScript } from './open-script.svelte';
  import { savesOnLeaving } from './saves-on-leaving';

  let { script, answer }: { script: OpenScript; answer: ScriptAnswer } = $props();

  let draft = $state<string>();

  const { id, question, given, score } = $derived(answer);
  const stored = $derived(given ? String(score.points ?? '') : '');

  function savePoints(): void {
    const typed = draft;
    draft = undefined;
    if (typed !== undefined) void script.mark(id, (now) => withPoints(now, typed));
  }
</script>

<div class="row">
  {#each MARKS as mark (mark)}
    <Button
      size="small"
      variant={score.verdict === mark ? 'primary' : 'secondary'}
      aria-pressed={score.verdict === mark}
      disabled={mark === 'partial' && question.rightOrWrong}
      onclick={() => void script.mark(id, (now) => withVerdict(now, mark))}
    >
      {MARK_LOOKS[mark].label}
    </Button>
  {/each}
  <div class="points beside small">
    <input
      aria-label="Points, out of {question.points}"
      placeholder="Points"
      inputmode="decimal"
      autocomplete="off"
      disabled={question.points === 0}
      bind:value={() => draft ?? stored, (text) => (draft = text)}
      onfocus={({ currentTarget }) => currentTarget.select()}
      {@attach savesOnLeaving({ save: savePoints, discard: () => (draft = undefined) })}
    />
    <span class="muted">of {question.points}</span>
  </div>
  <Button size="small" variant="quiet" disabled={!given} onclick={() => void script.mark(id, () => null)}>Clear</Button>
</div>

<style>
  .points {
    margin-left: 0.5rem;
  }
  .points input:not([type]) {
    width: 4.5rem;
    height: 1.875rem;
  }
</style>
