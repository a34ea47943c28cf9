<!-- Says who has no total in an assignment's grid, or no row, and what would give them one. -->
<script lang="ts">
  import type { ResultsGrid } from '../../api/types';
  import { countOf } from '../../common/wording';
  import { api } from '../connection';
  import { markingRoute } from '../paper/marking-route';
  import { listOf } from '../shared/format';
  import { navigate } from '../shared/navigation.svelte';
  import { attempt } from '../shared/toasts.svelte';
  import type { GridView } from './grid/view.svelte';

  let { grid, view }: { grid: ResultsGrid; view: GridView } = $props();

  const countWith = (wanted: string): number => grid.rows.filter(({ standing }) => standing === wanted).length;
  const unmarked = $derived(countWith('unmarked'));
  const unknown = $derived(countWith('points-unknown'));
  const offersZeros = $derived(view.absentAsZero || countWith('partly-absent') > 0);
  const away = $derived(grid.section === undefined ? grid.sectionsNotSitting : []);

  async function goOnMarking(): Promise<void> {
    navigate(markingRoute(await api.assignments.get({ id: grid.id })));
  }
</script>

{#if unmarked + unknown + away.length > 0 || offersZeros}
  <div class="muted small">
    {#if unmarked > 0}
      <p>
        There is no total for {countOf(unmarked, 'student')} with answers not yet marked.
        <button class="link screen-only" onclick={() => attempt(goOnMarking)}>Go on marking</button>
      </p>
    {/if}
    {#if unknown > 0}
      <p>
        There is no total for {countOf(unknown, 'student')} whose points on a left-out question are not known.
        <button class="link screen-only" onclick={() => navigate({ screen: 'export', assignmentId: grid.id })}>
          Give those points
        </button>
      </p>
    {/if}
    {#if away.length > 0}
      <p>{listOf(away)} {away.length === 1 ? 'has' : 'have'} not sat this, so those students are not listed.</p>
    {/if}
    {#if offersZeros}
      <label class={['check', { 'screen-only': !view.absentAsZero }]}>
        <input type="checkbox" bind:checked={() => view.absentAsZero, (isOn) => (view.absentAsZero = isOn)} />
        In these results, give a total to students who handed in only some questions, counting the others as 0
      </label>
    {/if}
  </div>
{/if}
