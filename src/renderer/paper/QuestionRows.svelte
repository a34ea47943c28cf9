<script lang="ts">
  import { Plus, X } from '@lucide/svelte';
  import { tick } from 'svelte';
  import Button from '../components/Button.svelte';
  import { emptyQuestion, type QuestionBoxes } from './typed-questions';

  interface Props {
    questions: QuestionBoxes[];
    /** How many the assignment has already. */
    earlier?: number;
    knownSkills: string[];
  }

  let { questions = $bindable(), earlier = 0, knownSkills }: Props = $props();
  const id = $props.id();

  async function add(): Promise<void> {
    questions.push(emptyQuestion(questions.at(-1)?.points));
    await tick();
    document.getElementById(`${id}-${questions.length - 1}`)?.focus();
  }
</script>

<div class="rows">
  <div class="line muted small" aria-hidden="true">
    <span></span><span>Points</span><span>Wording, if you like</span><span>Skills, with ; between them</span>
  </div>
  {#each questions as question, place (question)}
    {const title = $derived(`Q${earlier + place + 1}`)}
    <div class="line">
      <strong>{title}</strong>
      <input
        id="{id}-{place}"
        aria-label="Points of {title}"
        type="number"
        step="any"
        min="0.01"
        max="1000000"
        required
        bind:value={question.points}
        onfocus={({ currentTarget }) => currentTarget.select()}
      />
      <input aria-label="Wording of {title}" dir="auto" maxlength="50000" bind:value={question.text} />
      <input aria-label="Skills of {title}" list="{id}-skills" bind:value={question.skills} />
      <Button
        variant="quiet"
        icon={X}
        label="Remove {title}"
        disabled={questions.length === 1}
        onclick={() => questions.splice(place, 1)}
      />
    </div>
  {/each}
  <datalist id="{id}-skills">
    {#each knownSkills as skill (skill)}<option>{skill}</option>{/each}
  </datalist>
  <div><Button size="small" icon={Plus} onclick={add}>One more question</Button></div>
</div>

<style>
  .rows {
    display: grid;
    gap: 0.5rem;
  }
  .line {
    display: grid;
    grid-template-columns: 2rem 5rem minmax(0, 3fr) minmax(0, 2fr) var(--control-height);
    align-items: center;
    gap: 0.5rem;
  }
</style>
