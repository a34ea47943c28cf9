<svelte:options namespace="svg" />

<script lang="ts">
  import { HEAT_COLOURS } from '../mastery/heat-colours';
  import { currentTheme } from '../shared/theme';

  const TENTHS = [
    [9, 9, 8, 9, 7, 8, 6, 5],
    [8, 9, 7, 6, 7, 5, 6, 3],
    [9, 7, 8, 7, 4, 6, 3, 4],
    [7, 8, 6, 4, 5, 2, 4, 2],
    [8, 6, 5, 6, 3, 4, 1, 2],
  ];
  const NAME_WIDTHS = [46, 34, 52, 40, 48];
</script>

{#each TENTHS as tenths, row (row)}
  <circle cx="8" cy={row * 28 + 14} r="7" fill="var(--line-strong)" />
  <rect x="22" y={row * 28 + 11} width={NAME_WIDTHS[row]} height="6" rx="3" fill="var(--line-strong)" />
  {#each tenths as tenth, column (column)}
    <rect
      x={90 + column * 39}
      y={row * 28 + 1}
      width="36"
      height="25"
      rx="4"
      fill={HEAT_COLOURS[currentTheme()][tenth]}
    />
  {/each}
{/each}
