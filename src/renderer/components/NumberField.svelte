<!-- A number that is reported on Enter or on leaving the box. InputField reports every keystroke. -->
<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';
  import Field from './Field.svelte';

  let { label, help, ...input }: HTMLInputAttributes & { label: string; help?: string } = $props();
</script>

<Field {label} {help}>
  {#snippet children(control)}<input {...control} type="number" step="any" {...input} />{/snippet}
</Field>
