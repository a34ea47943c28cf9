<script lang="ts" generics="Value">
  import type { Snippet } from 'svelte';
  import Field from './Field.svelte';

  interface Props {
    label: string;
    help?: string;
    aside?: Snippet;
    value: Value;
    choices: readonly { value: Value; label: string; disabled?: boolean }[];
    onchange: (value: Value) => void;
  }

  let { label, help, aside, value, choices, onchange }: Props = $props();
  const chosen = $derived(choices.findIndex((choice) => choice.value === value));
  let picks = $state(0);

  function pick({ selectedIndex }: HTMLSelectElement): void {
    picks++;
    onchange(choices[selectedIndex].value);
  }

  /** A binding would keep the place that was picked, even where the list then shifts or the pick is not taken. */
  function showChosen(select: HTMLSelectElement): void {
    void [picks, choices];
    select.selectedIndex = chosen;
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
