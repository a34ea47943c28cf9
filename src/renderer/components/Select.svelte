<script lang="ts" generics="Value">
  import type { Snippet } from 'svelte';
  import type { Choice } from '../shared/choices';
  import Field from './Field.svelte';

  interface Props {
    label: string;
    help?: string;
    aside?: Snippet;
    value: Value;
    choices: readonly Choice<Value>[];
    onchange: (value: Value) => void;
  }

  let { label, help, aside, value, choices, onchange }: Props = $props();
  const chosenIndex = $derived(choices.findIndex((choice) => choice.value === value));
  let pickCount = $state(0);

  function pick({ selectedIndex }: HTMLSelectElement): void {
    pickCount++;
    onchange(choices[selectedIndex].value);
  }

  /** Unlike a binding, this shows `value` again if the choices shift or the parent rejects the pick. */
  function showChosen(select: HTMLSelectElement): void {
    void [pickCount, choices];
    select.selectedIndex = chosenIndex;
  }
</script>

<Field {label} {help} {aside}>
  {#snippet children(control)}
    <select {...control} onchange={({ currentTarget }) => pick(currentTarget)} {@attach showChosen}>
      {#each choices as choice, index (index)}
        <option value={index} disabled={choice.disabled}>{choice.label}</option>
      {/each}
    </select>
  {/snippet}
</Field>
