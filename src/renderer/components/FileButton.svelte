<script lang="ts">
  import { FileUp } from '@lucide/svelte';
  import type { ComponentProps } from 'svelte';
  import { attempt } from '../shared/toasts.svelte';
  import Button from './Button.svelte';

  interface Props extends ComponentProps<typeof Button> {
    multiple?: boolean;
    onpick: (files: File[]) => unknown;
  }

  let { multiple = true, onpick, ...button }: Props = $props();
  let picker: HTMLInputElement;

  function pick(): void {
    const files = [...(picker.files ?? [])];
    // Picking the same file again must count as a change.
    picker.value = '';
    if (files.length > 0) void attempt(() => onpick(files));
  }
</script>

<Button icon={FileUp} onclick={() => picker.click()} {...button} />
<input type="file" {multiple} hidden bind:this={picker} onchange={pick} />
