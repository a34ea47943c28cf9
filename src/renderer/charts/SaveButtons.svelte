<script lang="ts">
  import { Download } from '@lucide/svelte';
  import Button from '../components/Button.svelte';

  /** What each button does, by its format's name. */
  let { subject, formats }: { subject: string; formats: Record<string, () => unknown> } = $props();
</script>

<div>
  {#each Object.entries(formats) as [format, save] (format)}
    <Button variant="quiet" size="small" icon={Download} label="Save {subject} as {format}" onclick={save}>
      {format}
    </Button>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    margin: -0.2rem -0.5rem;
  }
</style>
