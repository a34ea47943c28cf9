<script lang="ts">
  import type { SvelteSet } from 'svelte/reactivity';
  import type { PossibleName } from '../../api/types';
  import Pager from '../components/Pager.svelte';
  import NameGroup from './NameGroup.svelte';

  interface Props {
    title: string;
    description: string;
    names: PossibleName[];
    masked: SvelteSet<number>;
  }

  let { title, description, names, masked }: Props = $props();

  const PAGE_SIZE = 25;

  let offset = $state(0);
</script>

{#if names.length > 0}
  <div role="group" aria-label={title}>
    <div class="row">
      <div class="heading">
        <h3>{title}</h3>
        <p class="muted small">{description}</p>
      </div>
      <Pager thing="word" total={names.length} size={PAGE_SIZE} bind:offset />
    </div>
    <ul>
      {#each names.slice(offset, offset + PAGE_SIZE) as name (name)}<NameGroup {name} {masked} />{/each}
    </ul>
  </div>
{/if}

<style>
  .heading {
    flex: 1 1 16rem;
  }
  ul {
    margin-top: 0.5rem;
  }
</style>
