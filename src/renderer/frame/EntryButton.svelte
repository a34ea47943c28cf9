<script lang="ts">
  import { navigate } from '../shared/navigation.svelte';
  import type { Entry } from './entries';

  let { entry, current }: { entry: Entry; current?: Entry } = $props();
</script>

<button class="beside" aria-current={entry === current ? 'page' : undefined} onclick={() => navigate({ ...entry.to })}>
  <entry.icon size={17} />{entry.label}
</button>
