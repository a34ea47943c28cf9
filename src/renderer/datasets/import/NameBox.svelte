<script lang="ts">
  let { name = $bindable() }: { name: string } = $props();
</script>

<label><span class="muted small">Name</span><input bind:value={name} maxlength="200" /></label>

<style>
  label {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    width: 16rem;
  }
</style>
