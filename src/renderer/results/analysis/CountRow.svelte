<!-- How often one thing came up, as a bar with its figures. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { percent, whole } from '../../shared/format';

  interface Props {
    count: number;
    outOf: number;
    /** A colour's token. */
    colour: 'good' | 'series-1' | 'series-2';
    /** What was counted. */
    children: Snippet;
  }

  let { count, outOf, colour, children }: Props = $props();
</script>

<li class="small">
  <div class="apart">
    <span class="wraps clamp">{@render children()}</span>
    <span class="figures">
      {#if outOf === 0}
        <span class="muted">Not judged yet</span>
      {:else}
        <span class="muted">{whole(count)} of {whole(outOf)} ·</span> <strong>{percent(count / outOf)}</strong>
      {/if}
    </span>
  </div>
  <div class="track">
    <div style:width="{(100 * count) / (outOf || 1)}%" style:background="var(--{colour})"></div>
  </div>
</li>

<style>
  li {
    margin-top: 0.5rem;
  }
  .figures {
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  .track {
    display: flex;
    height: 0.375rem;
    margin-top: 0.15rem;
    overflow: hidden;
    border-radius: 1rem;
    background: var(--sunken);
  }
</style>
