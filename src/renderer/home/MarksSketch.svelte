<svelte:options namespace="svg" />

<script lang="ts">
  const TICK = 'M-5 0l3.5 3.5L5-4';
  const ANSWERS = [
    { width: 250, tone: 'good', sign: TICK },
    { width: 150, tone: 'warning', sign: 'M-5 0H5' },
    { width: 280, tone: 'good', sign: TICK },
    { width: 200, tone: 'danger', sign: 'M-4-4l8 8m0-8l-8 8' },
  ];
</script>

{#each ANSWERS as { width, tone, sign }, row (row)}
  <g transform="translate(0 {row * 36 + 16})" stroke-linecap="round" stroke-linejoin="round">
    <rect x="1" y="-15" width="398" height="30" rx="7" fill="var(--surface)" stroke="var(--line)" />
    <rect x="14" y="-3" {width} height="6" rx="3" fill="var(--line-strong)" />
    <rect x="344" y="-10" width="48" height="20" rx="10" fill="var(--{tone}-soft)" />
    <path d={sign} transform="translate(368)" fill="none" stroke="var(--{tone})" stroke-width="2.5" />
  </g>
{/each}
