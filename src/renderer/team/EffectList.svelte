<script lang="ts">
  import type { MergeEffect } from '../../api/types';
  import { describeEffect } from './wording';

  let { effect }: { effect: MergeEffect } = $props();
</script>

<ul aria-label="What will change">
  {#each describeEffect(effect) as line (line)}<li>{line}</li>{/each}
</ul>
