<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';
  import Field from './Field.svelte';

  interface Props extends HTMLInputAttributes {
    label: string;
    help?: string;
    problem?: string;
  }

  let { label, help, problem, value = $bindable(), ...input }: Props = $props();
</script>

<Field {label} {help} {problem}>
  {#snippet children(control)}<input {...control} {...input} bind:value />{/snippet}
</Field>
