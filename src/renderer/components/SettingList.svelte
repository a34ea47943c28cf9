<script lang="ts">
  /** `usual` is the default, where the value differs from it. */
  let { entries }: { entries: { label: string; value: unknown; usual?: unknown }[] } = $props();
</script>

<dl class="small">
  {#each entries as { label, value, usual }, index (index)}
    <div>
      <dt class="muted">{label}</dt>
      <dd>
        {#if usual === undefined}{value}{:else}<span class="muted">(default {usual})</span>
          <strong>{value}</strong>{/if}
      </dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    columns: 16rem;
    column-gap: 2.5rem;
  }
  div {
    display: flex;
    justify-content: space-between;
    gap: 1rem;
    padding-block: 0.35rem;
    border-top: 1px solid var(--line);
    break-inside: avoid;
  }
</style>
