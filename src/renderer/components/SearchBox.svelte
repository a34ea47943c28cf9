<script lang="ts">
  import { Search } from '@lucide/svelte';

  interface Props {
    label: string;
    value: string;
    disabled?: boolean;
    onchange: (value: string) => void;
  }

  let { label, value, disabled = false, onchange }: Props = $props();
</script>

<div>
  <span class="muted"><Search size={15} /></span>
  <input type="search" aria-label={label} placeholder={label} {disabled} bind:value={() => value, onchange} />
</div>

<style>
  div {
    position: relative;
  }
  span {
    position: absolute;
    inset: 0 auto 0 0.6rem;
    display: flex;
    align-items: center;
    pointer-events: none;
  }
  div input[type='search'] {
    padding-left: 1.9rem;
  }
</style>
