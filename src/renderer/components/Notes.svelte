<script lang="ts">
  import Notice from './Notice.svelte';

  let { notes }: { notes: string[] } = $props();
</script>

{#if notes.length > 0}
  <Notice>
    {#each notes as note, index (index)}<p>{note}</p>{/each}
  </Notice>
{/if}
