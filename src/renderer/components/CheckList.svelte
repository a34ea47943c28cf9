<script lang="ts">
  interface Props {
    items: { id: string; name: string; detail: string }[];
    chosen: string[];
  }

  let { items, chosen = $bindable() }: Props = $props();
</script>

{#each items as { id, name, detail } (id)}
  <label class="check">
    <input type="checkbox" value={id} bind:group={chosen} />
    <span class="name">{name}</span>
    <span class="muted small">{detail}</span>
  </label>
{/each}

<style>
  .check {
    display: flex;
  }
  .name {
    flex: 1;
    overflow-wrap: anywhere;
  }
</style>
