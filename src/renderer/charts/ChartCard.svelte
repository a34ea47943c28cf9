<script lang="ts">
  import { Chart } from 'chart.js';
  import type { Snippet } from 'svelte';
  import Card from '../components/Card.svelte';
  import { saveCsv } from '../shared/save';
  import { currentTheme } from '../shared/theme';
  import { paletteOf } from './palette';
  import { savePlot } from './picture';
  import type { Plot } from './plot';
  import SaveButtons from './SaveButtons.svelte';

  interface Props {
    title: string;
    description: string;
    /** The run or student that the chart is of. It heads the picture and names the files. */
    source: string;
    plot: Plot;
    height?: number;
    /** Shown in place of the chart when there is nothing to draw. */
    empty?: string;
    /** Controls above the chart. */
    children?: Snippet;
  }

  let { title, description, source, plot, height = 280, empty, children }: Props = $props();
  const palette = $derived(paletteOf(currentTheme()));
  const fileName = $derived(`${title} - ${source}`);

  function draw(canvas: HTMLCanvasElement): () => void {
    const chart = new Chart(canvas, plot.configure(palette));
    return () => chart.destroy();
  }
</script>

<Card {title} {description}>
  {#snippet actions()}
    {#if !empty}
      <SaveButtons
        subject={title}
        formats={{
          PNG: () => savePlot(fileName, plot, title, source, Math.max(height, 420)),
          CSV: () => saveCsv(fileName, plot.rows()),
        }}
      />
    {/if}
  {/snippet}
  {@render children?.()}
  {#if empty}
    <p class="muted" style:height="{height}px">{empty}</p>
  {:else}
    <div role="img" aria-label="{title}. {description}" style:height="{height}px">
      <canvas {@attach draw}></canvas>
    </div>
  {/if}
</Card>

<style>
  div {
    position: relative;
  }
  p {
    display: grid;
    place-items: center;
    padding: 2rem;
    border-radius: var(--radius);
    background: var(--sunken);
    text-align: center;
    text-wrap: balance;
  }
</style>
