<script lang="ts">
  /** `defaultValue` is given only where the value differs from it. */
  let { entries }: { entries: { label: string; value: unknown; defaultValue?: unknown }[] } = $props();
</script>

<dl class="small">
  {#each entries as { label, value, defaultValue }, index (index)}
    <div class="apart">
      <dt class="muted">{label}</dt>
      <dd>
        {#if defaultValue === undefined}{value}{:else}<span class="muted">(default {defaultValue})</span>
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
    gap: 1rem;
    padding-block: 0.35rem;
    border-top: 1px solid var(--line);
    break-inside: avoid;
  }
</style>
