<script lang="ts">
  import type { Run } from '../../api/types';
  import Select from '../components/Select.svelte';
  import { api } from '../connection';
  import BreakdownCard from './BreakdownCard.svelte';

  let { run }: { run: Run } = $props();

  let fold = $state<number>();
</script>

<BreakdownCard
  source={fold === undefined ? run.name : `${run.name}, fold ${fold}`}
  grading={false}
  request={(signal) => api.breakdown.run({ id: run.id, fold }, { signal })}
>
  {#if run.folds.length > 1}
    <Select
      label="Predictions of"
      value={fold}
      choices={[
        { value: undefined, label: 'All folds' },
        ...run.folds.map((value) => ({ value, label: `Fold ${value}` })),
      ]}
      onchange={(chosen) => (fold = chosen)}
    />
  {/if}
</BreakdownCard>
