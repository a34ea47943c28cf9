<script lang="ts">
  import { Download } from '@lucide/svelte';
  import Button from '../components/Button.svelte';

  let { subject, onpng, oncsv }: { subject: string; onpng: () => unknown; oncsv: () => unknown } = $props();
</script>

<div>
  <Button variant="quiet" size="small" icon={Download} label="Save {subject} as PNG" onclick={onpng}>PNG</Button>
  <Button variant="quiet" size="small" icon={Download} label="Save {subject} as CSV" onclick={oncsv}>CSV</Button>
</div>

<style>
  div {
    display: flex;
    margin: -0.2rem -0.5rem;
  }
</style>
