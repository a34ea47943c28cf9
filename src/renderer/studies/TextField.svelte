<script lang="ts">
  import Field from '../components/Field.svelte';

  let { label, help, value = $bindable() }: { label: string; help?: string; value: string } = $props();
</script>

<Field {label} {help}>
  {#snippet children(control)}<input {...control} spellcheck="false" bind:value />{/snippet}
</Field>
