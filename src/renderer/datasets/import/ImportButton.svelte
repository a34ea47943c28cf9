<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import type Button from '../../components/Button.svelte';
  import FileButton from '../../components/FileButton.svelte';
  import { importLog } from '../../shared/add-files.svelte';

  let button: ComponentProps<typeof Button> = $props();
</script>

<FileButton onpick={importLog} {...button}>Import a log</FileButton>
