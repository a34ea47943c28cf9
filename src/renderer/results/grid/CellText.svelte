<script lang="ts">
  import type { Cell } from './columns';

  let { cell }: { cell: Cell } = $props();
</script>

{#if cell.text}<bdi>{cell.text}</bdi>{/if}
{#if cell.note}<small class="muted">{cell.note}</small>{/if}

<style>
  small {
    font-size: 0.8em;
    font-weight: 450;
    line-height: 1.1;
  }
</style>
