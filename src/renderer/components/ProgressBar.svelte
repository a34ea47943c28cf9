<script lang="ts">
  /** A null fraction says that the length of the work is unknown. */
  let { fraction, label }: { fraction: number | null; label: string } = $props();
  const percent = $derived(fraction === null ? undefined : Math.round(fraction * 100));
</script>

<div class="track" role="progressbar" aria-label={label} aria-valuenow={percent}>
  <div class={['fill', { unknown: percent === undefined }]} style:width="{percent ?? 30}%"></div>
</div>

<style>
  .track {
    height: 6px;
    overflow: hidden;
    border-radius: 3px;
    background: var(--line);
  }
  .fill {
    height: 100%;
    border-radius: inherit;
    background: var(--accent);
  }
  .unknown {
    animation: sweep 2s steps(24) infinite;
  }
  @keyframes sweep {
    from {
      translate: -100%;
    }
    to {
      translate: 333%;
    }
  }
</style>
