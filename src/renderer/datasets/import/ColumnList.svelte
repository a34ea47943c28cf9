<script lang="ts">
  import type { ReportSummary } from '../../../api/types';

  let { columns }: { columns: NonNullable<ReportSummary['columns']> } = $props();
</script>

<dl class="small">
  <dt class="muted">Columns kept</dt>
  <dd>
    {#each columns.kept as { role, headings } (role)}
      <span>{headings.join(' + ')} <span class="muted">({role})</span></span>
    {/each}
  </dd>
  <dt class="muted">Left out</dt>
  <dd>{columns.leftOut.join(', ') || 'None'}</dd>
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: max-content 1fr;
    gap: 0.35rem 1rem;
    margin: 0;
  }
  dd {
    display: flex;
    flex-wrap: wrap;
    gap: 0.15rem 1rem;
    margin: 0;
    overflow-wrap: anywhere;
  }
</style>
