<script lang="ts">
  import { Plus } from '@lucide/svelte';
  import Button from '../components/Button.svelte';
  import type { Choice } from '../shared/choices';

  interface Props {
    label: string;
    choices: Choice<string>[];
    onadd: (value: string) => void;
  }

  let { label, choices, onadd }: Props = $props();
  let chosen = $state('');

  function add(): void {
    onadd(chosen);
    chosen = '';
  }
</script>

<div class="row">
  <select aria-label={label} bind:value={chosen}>
    <option value="">{label}…</option>
    {#each choices as { value, label } (value)}<option {value}>{label}</option>{/each}
  </select>
  <Button icon={Plus} label="Add: {label.toLowerCase()}" disabled={!chosen} onclick={add}>Add</Button>
</div>

<style>
  select {
    width: min(18rem, 100%);
  }
</style>
