<script lang="ts">
  let { name = $bindable() }: { name: string } = $props();
</script>

<label class="beside"><span class="muted small">Name</span><input bind:value={name} maxlength="200" /></label>

<style>
  label {
    width: 16rem;
  }
</style>
