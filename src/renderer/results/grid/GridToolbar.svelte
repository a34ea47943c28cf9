<!-- The controls above a grid, which are left off its printout. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { SectionFilter } from '../../../classroom/sections';
  import SearchBox from '../../components/SearchBox.svelte';
  import SectionPicker from '../../components/SectionPicker.svelte';
  import HideNames from '../../mastery/HideNames.svelte';
  import { redirect, type Route } from '../../shared/navigation.svelte';
  import type { GridView } from './view.svelte';

  interface Props {
    view: GridView;
    /** The open screen, which takes the chosen section so that a reload keeps it. */
    route: Route & { screen: 'assignment-results' | 'gradebook' };
    students: { section?: string }[];
    showsNames?: boolean;
    before?: Snippet;
    after?: Snippet;
  }

  let { view, route, students, showsNames = true, before, after }: Props = $props();

  function choose(section: SectionFilter): void {
    view.section = section;
    view.toTop();
    redirect({ ...route, section });
  }

  function find(typed: string): void {
    view.search = typed;
    view.toTop();
  }
</script>

<div class="row screen-only">
  {@render before?.()}
  <SectionPicker {students} value={view.section} onchange={choose} />
  {#if showsNames}
    <div class="search"><SearchBox label="Find a student" value={view.search} onchange={find} /></div>
    <HideNames />
  {/if}
  {@render after?.()}
</div>

<style>
  .search {
    width: 14rem;
    max-width: 100%;
    margin-right: 0.5rem;
  }
  /* "All sections" says what the list is, and a label above it would take a row from the grid. */
  .row :global(.field .top) {
    position: absolute;
    clip-path: inset(50%);
  }
</style>
