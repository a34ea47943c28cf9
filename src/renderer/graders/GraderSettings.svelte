<script lang="ts">
  import type { TrainedGrader } from '../../api/types';
  import { formatScore } from '../../common/format-score';
  import Folded from '../components/Folded.svelte';
  import SettingList from '../components/SettingList.svelte';
  import { api } from '../connection';
  import { whole } from '../shared/format';
  import { Query } from '../shared/query.svelte';

  let { grader }: { grader: TrainedGrader } = $props();

  const choices = new Query(() => api.graders.choices());
  const { settings, report } = $derived(grader);
  const adaptedOn = $derived([
    ...grader.textbooks,
    ...(grader.adaptOnAnswers ? ['the questions with their references and correct answers'] : []),
  ]);

  const entriesOf = (stage: 'adaptation' | 'fineTuning'): { label: string; value: unknown }[] =>
    Object.entries(settings[stage]).map(([name, value]) => ({
      label: choices.value?.[stage].properties[name]?.title ?? name,
      value,
    }));
</script>

<Folded title="How it was trained" description="Its sources and advanced settings.">
  <div>
    <p><span class="muted">Base:</span> {grader.base?.name}</p>
    <p><span class="muted">Marked answers:</span> {grader.answerSets.join('; ')}</p>
    {#if report.adaptation}<p><span class="muted">Adapted on:</span> {adaptedOn.join('; ')}</p>{/if}
  </div>
  {#if report.adaptation}
    {const { bestSteps, steps } = $derived(report.adaptation)}
    <h3>Adaptation</h3>
    <SettingList
      entries={[...entriesOf('adaptation'), { label: 'Steps kept', value: `${whole(bestSteps)} of ${whole(steps)}` }]}
    />
  {/if}
  <h3>Fine-tuning</h3>
  <SettingList
    entries={[
      ...entriesOf('fineTuning'),
      { label: 'Seed', value: settings.seed },
      { label: 'Last training loss', value: formatScore(report.losses.at(-1) ?? null) },
    ]}
  />
</Folded>
