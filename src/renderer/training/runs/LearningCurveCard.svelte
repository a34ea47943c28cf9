<script lang="ts">
  import type { Run } from '../../../api/types';
  import ChartCard from '../../charts/ChartCard.svelte';
  import Loaded from '../../components/Loaded.svelte';
  import Select from '../../components/Select.svelte';
  import { api } from '../../connection';
  import { Query } from '../../shared/query.svelte';
  import { learningCurvePlot } from './learning-curve-plot';

  let { run, datasetId, fold }: { run: Run; datasetId: string; fold: number } = $props();

  const skills = new Query(() => api.mastery.skills({ datasetId }));
  let picked = $state<string>();
  const skill = $derived(picked ?? skills.value?.at(0)?.skill);
  const query = new Query(async (signal) =>
    skill === undefined ? null : api.mastery.learningCurve({ runId: run.id, fold, datasetId, skill }, { signal }),
  );
</script>

<Loaded {query}>
  {#snippet children(curve)}
    {#if curve}
      {const training = $derived(curve.ofTrained ? 'trained on, which flatters it' : 'not trained on')}
      <ChartCard
        title="Learning curve"
        description="Up to 300 students whom fold {fold} was {training}. Those who struggle practise longest, which can bend it down."
        source="{curve.skill}, {run.name}"
        plot={learningCurvePlot(curve)}
      >
        <div class="fields">
          <Select
            label="Skill"
            value={skill}
            choices={(skills.value ?? []).map(({ skill }) => ({ value: skill, label: skill }))}
            onchange={(chosen) => (picked = chosen)}
          />
        </div>
      </ChartCard>
    {/if}
  {/snippet}
</Loaded>

<style>
  .fields {
    margin-bottom: 1rem;
  }
</style>
