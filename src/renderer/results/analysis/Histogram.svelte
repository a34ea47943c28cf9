<!-- Drawn with elements and not on a canvas, so that it prints sharp and light in either theme, and can be read aloud. -->
<script lang="ts">
  import type { Bin } from '../../../api/types';
  import { countOf } from '../../../common/wording';
  import { binLabel } from './wording';

  let { bins }: { bins: Bin[] } = $props();

  const tallest = $derived(Math.max(...bins.map(({ count }) => count)));
</script>

<figure>
  <ol aria-label="Students by total" class="tiny">
    {#each bins as bin (bin.from)}
      <li>
        <span class="visually-hidden">{binLabel(bin)} points: {countOf(bin.count, 'student')}</span>
        <div class="column" aria-hidden="true">
          {bin.count || ''}
          <div class="bar" style:--share={bin.count / tallest}></div>
        </div>
        <span class="label muted" aria-hidden="true">{binLabel(bin).replace('–', '–\u200b')}</span>
      </li>
    {/each}
  </ol>
  <figcaption class="muted tiny">The number of students with each total</figcaption>
</figure>

<style>
  ol {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    font-variant-numeric: tabular-nums;
    text-align: center;
  }
  li {
    position: relative;
  }
  .column {
    display: flex;
    flex-direction: column;
    justify-content: end;
    height: 10rem;
    padding-inline: 1px;
    border-bottom: 1px solid var(--line-strong);
  }
  .bar {
    height: calc(var(--share) * 8.5rem);
    border-radius: 3px 3px 0 0;
    background: var(--series-1);
  }
  .label {
    display: block;
    padding-top: 0.25rem;
    line-height: 1.2;
  }
  figcaption {
    margin-top: 0.35rem;
    text-align: center;
  }
</style>
