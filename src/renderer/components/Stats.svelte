<script lang="ts" module>
  export interface Stat {
    label: string;
    value: string;
    detail?: string;
  }
</script>

<script lang="ts">
  let { stats }: { stats: Stat[] } = $props();
</script>

<dl>
  {#each stats as { label, value, detail } (label)}
    <div>
      <dt class="muted small">{label}</dt>
      <dd class="value">{value}</dd>
      {#if detail}<dd class="muted tiny">{detail}</dd>{/if}
    </div>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(8rem, 1fr));
    gap: 1rem;
  }
  .value {
    font-size: 1.5rem;
    font-weight: 620;
    letter-spacing: -0.02em;
    line-height: 1.3;
  }
</style>
