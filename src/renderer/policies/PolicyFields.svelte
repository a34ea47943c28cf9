<!-- A question's policies, in its form. -->
<script lang="ts">
  import type { QuestionPolicies } from '../../api/types';

  let { rightOrWrong = $bindable(), bonus = $bindable(), voided = $bindable() }: Required<QuestionPolicies> = $props();

  const name = $props.id();
  const WAYS_TO_VOID = [
    { value: 'dropped', label: 'Take it out of every total and maximum' },
    { value: 'full-points', label: 'Give its points to everyone who handed in the assignment' },
  ] as const;
</script>

<fieldset>
  <legend>How it counts</legend>
  <label class="check">
    <input type="checkbox" bind:checked={rightOrWrong} />
    <span>Right or wrong <span class="muted small">Anything short of full points earns 0.</span></span>
  </label>
  <label class="check">
    <input type="checkbox" bind:checked={bonus} />
    <span>Bonus <span class="muted small">It adds to the total, and not to the maximum.</span></span>
  </label>
  <label class="check">
    <input type="checkbox" bind:checked={() => voided !== false, (isOn) => (voided = isOn && 'dropped')} />
    <span>Voided <span class="muted small">Its answers and marks are kept, but do not count.</span></span>
  </label>
  {#if voided}
    <div role="radiogroup" aria-label="How to void it">
      {#each WAYS_TO_VOID as { value, label } (value)}
        <label class="check"><input type="radio" {name} {value} bind:group={voided} />{label}</label>
      {/each}
    </div>
  {/if}
</fieldset>

<style>
  fieldset,
  div {
    display: grid;
    justify-items: start;
    gap: 0.25rem;
    padding: 0;
    border: 0;
  }
  legend {
    margin-bottom: 0.3rem;
    padding: 0;
    font-size: var(--font-small);
    font-weight: 550;
  }
  div {
    margin-left: 1.6rem;
  }
  .muted {
    margin-left: 0.25rem;
  }
</style>
