<script lang="ts">
  import Pager from '../components/Pager.svelte';
  import HideNames from './HideNames.svelte';

  let { total, position, onchange }: { total: number; position: number; onchange: (position: number) => void } =
    $props();
</script>

<div>
  <HideNames />
  <Pager thing="student" {total} size={1} bind:offset={() => position, onchange} />
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 1.5rem;
  }
</style>
