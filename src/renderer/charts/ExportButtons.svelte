<script lang="ts">
  import SaveButtons from './SaveButtons.svelte';

  let { subject, onpng, oncsv }: { subject: string; onpng: () => unknown; oncsv: () => unknown } = $props();
</script>

<SaveButtons {subject} formats={{ PNG: onpng, CSV: oncsv }} />
