<script lang="ts">
  import SearchBox from '../../components/SearchBox.svelte';
  import HideNames from '../../mastery/HideNames.svelte';
  import type { GridView } from './view.svelte';

  let { view }: { view: GridView } = $props();

  function find(typed: string): void {
    view.search = typed;
    view.toTop();
  }
</script>

<div><SearchBox label="Find a student" value={view.search} onchange={find} /></div>
<HideNames />

<style>
  div {
    width: 14rem;
    max-width: 100%;
  }
</style>
