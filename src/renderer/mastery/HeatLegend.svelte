<script lang="ts">
  import type { HeatMap } from '../../api/types';
  import { currentTheme } from '../shared/theme';
  import { blanksIn } from './heat-cells';
  import { HEAT_COLOURS } from './heat-colours';

  let { heatMap }: { heatMap: HeatMap } = $props();
</script>

<ul class="row muted tiny" aria-label="Legend">
  <li class="beside">
    0%
    <span class="scale">
      {#each HEAT_COLOURS[currentTheme()] as colour (colour)}<span style:background={colour}></span>{/each}
    </span>
    100%
  </li>
  {#each blanksIn(heatMap) as { sign, label } (sign)}
    <li class="beside"><span class="blank" aria-hidden="true">{sign}</span>{label}</li>
  {/each}
</ul>

<style>
  ul,
  li {
    gap: 0.4rem;
  }
  ul {
    column-gap: 1rem;
  }
  .scale {
    display: grid;
    grid: 0.625rem / auto-flow 0.75rem;
    overflow: hidden;
    border-radius: 3px;
  }
  .blank {
    width: 1.4rem;
    border: 1px solid var(--line);
    border-radius: 4px;
    line-height: 1rem;
    text-align: center;
  }
</style>
