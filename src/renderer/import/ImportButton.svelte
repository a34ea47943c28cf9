<script lang="ts">
  import { FileUp } from '@lucide/svelte';
  import type { ComponentProps } from 'svelte';
  import Button from '../components/Button.svelte';
  import { attempt } from '../shared/toasts.svelte';
  import { importFiles } from './import-files.svelte';

  let { children, ...button }: ComponentProps<typeof Button> = $props();
  let picker: HTMLInputElement;

  function pick(): void {
    const files = [...(picker.files ?? [])];
    // Picking the same file again must count as a change.
    picker.value = '';
    if (files.length > 0) void attempt(() => importFiles(files));
  }
</script>

<Button icon={FileUp} onclick={() => picker.click()} {...button}>
  {#if children}{@render children()}{:else}Import a log{/if}
</Button>
<input type="file" multiple hidden bind:this={picker} onchange={pick} />
