<script lang="ts">
  let { folds, skipped = $bindable() }: { folds: number[]; skipped: number[] } = $props();

  function toggle(fold: number): void {
    skipped = skipped.includes(fold) ? skipped.filter((other) => other !== fold) : [...skipped, fold];
  }
</script>

<fieldset>
  <legend class="small">Folds to run</legend>
  <div>
    {#each folds as fold (fold)}
      <label class="check">
        <input
          type="checkbox"
          aria-label="Fold {fold}"
          checked={!skipped.includes(fold)}
          onchange={() => toggle(fold)}
        />
        {fold}
      </label>
    {/each}
  </div>
  <p class="muted">One is enough for a first look.</p>
</fieldset>

<style>
  legend {
    padding: 0;
    font-weight: 550;
  }
  div {
    display: flex;
    flex-wrap: wrap;
    column-gap: 0.8rem;
    min-height: var(--control-height);
    margin-block: 0.3rem;
  }
  .check {
    gap: 0.3rem;
  }
  p {
    font-size: var(--font-tiny);
    line-height: 1.4;
  }
</style>
