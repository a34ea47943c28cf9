<script lang="ts">
  import type { StudyCell, StudyView } from '../../api/types';
  import Loaded from '../components/Loaded.svelte';
  import Select from '../components/Select.svelte';
  import { api } from '../connection';
  import type { Choice } from '../shared/choices';
  import { Query } from '../shared/query.svelte';
  import BreakdownCard from './BreakdownCard.svelte';

  let { study }: { study: StudyView } = $props();

  const ALL_RUNS = 'All, pooled';
  const query = new Query(() => api.breakdown.studyCells({ id: study.id }));
  let picked = $state<{ row?: string; set?: string; run?: string }>({});

  const choicesOf = (names: string[]): Choice<string>[] =>
    [...new Set(names)].map((value) => ({ value, label: value }));
  const nameOf = ({ fold, seed }: StudyCell['runs'][number]): string =>
    fold === null ? `Seed ${seed}` : `Fold ${fold}${seed === undefined ? '' : `, seed ${seed}`}`;
</script>

{#snippet choice(label: string, part: keyof typeof picked, value: string, names: string[])}
  {#if new Set(names).size > 1}
    <div><Select {label} {value} choices={choicesOf(names)} onchange={(name) => (picked[part] = name)} /></div>
  {/if}
{/snippet}

<Loaded {query}>
  {#snippet children(cells)}
    {#if cells.length > 0}
      {const { row } = $derived(cells.find((cell) => cell.row === picked.row) ?? cells[0])}
      {const ofRow = $derived(cells.filter((cell) => cell.row === row))}
      {const { set, runs } = $derived(ofRow.find((cell) => cell.set === picked.set) ?? ofRow[0])}
      {const run = $derived(runs.find((one) => nameOf(one) === picked.run))}
      <BreakdownCard
        source={[study.name, row, set, ...(run ? [nameOf(run).toLowerCase()] : [])].join(', ')}
        grading={study.kind === 'grading'}
        request={(signal) =>
          api.breakdown.study({ id: study.id, row, set, fold: run?.fold ?? undefined, seed: run?.seed }, { signal })}
      >
        {@render choice(
          'Row',
          'row',
          row,
          cells.map((cell) => cell.row),
        )}
        {@render choice(
          'Tested on',
          'set',
          set,
          ofRow.map((cell) => cell.set),
        )}
        {@render choice(
          'Predictions of',
          'run',
          run ? nameOf(run) : ALL_RUNS,
          runs.length > 1 ? [ALL_RUNS, ...runs.map(nameOf)] : [],
        )}
      </BreakdownCard>
    {/if}
  {/snippet}
</Loaded>

<style>
  div {
    max-width: min(22rem, 100%);
  }
</style>
