<script lang="ts">
  import type { SetupWords } from '../../api/types';
  import { PART_NAMES, partsIn } from './wording';

  let { words }: { words: SetupWords } = $props();
</script>

<dl class="small">
  {#each partsIn(words) as part (part)}
    <dt class="muted">{PART_NAMES[part]}</dt>
    {#each words[part] ?? [] as text, place (place)}<dd>{text}</dd>{/each}
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: 6.5rem minmax(0, 1fr);
    gap: 0.15rem 0.75rem;
    font-weight: normal;
    overflow-wrap: anywhere;
  }
  dt {
    grid-column: 1;
  }
  dd {
    grid-column: 2;
    margin: 0;
  }
</style>
