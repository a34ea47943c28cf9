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
</script>

<Field {label} {help} {aside}>
  {#snippet children(control)}
    <select {...control} bind:value={() => chosen, (index) => onchange(choices[index].value)}>
      {#each choices as choice, index (index)}
        <option value={index} disabled={choice.disabled}>{choice.label}</option>
      {/each}
    </select>
  {/snippet}
</Field>
