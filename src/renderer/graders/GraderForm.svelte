<script lang="ts">
  import { Play } from '@lucide/svelte';
  import { untrack } from 'svelte';
  import type { GraderChoices, GraderSetup, GraderStart, SettingSchema } from '../../api/types';
  import { countOf } from '../../common/wording';
  import Button from '../components/Button.svelte';
  import Card from '../components/Card.svelte';
  import FileButton from '../components/FileButton.svelte';
  import Folded from '../components/Folded.svelte';
  import InputField from '../components/InputField.svelte';
  import JobList from '../components/JobList.svelte';
  import Notice from '../components/Notice.svelte';
  import StartBar from '../components/StartBar.svelte';
  import { api } from '../connection';
  import { addTextbooks } from '../shared/add-files.svelte';
  import { whole } from '../shared/format';
  import { navigate } from '../shared/navigation.svelte';
  import { afterTyping } from '../shared/pause';
  import { Query } from '../shared/query.svelte';
  import { unusedName } from '../shared/unused-name';
  import { workspace } from '../shared/workspace.svelte';
  import SettingField from '../training/SettingField.svelte';
  import { problemWith, SEED } from '../training/setting-rules';
  import CheckList from './CheckList.svelte';
  import DownloadButton from './DownloadButton.svelte';
  import { READY } from './graders';
  import StartPicker from './StartPicker.svelte';

  let { choices, initial }: { choices: GraderChoices; initial: Partial<GraderSetup> & { name?: string } } = $props();

  const STAGES = { adaptation: 'Adaptation', fineTuning: 'Fine-tuning' };
  type Stage = keyof typeof STAGES;

  const first = untrack(() => initial);
  const stillIn = (list: { id: string }[], ids: string[]): string[] =>
    ids.filter((id) => list.some((item) => item.id === id));

  let typedName = $state(first.name);
  let start = $state.raw<GraderStart>(first.start ?? { graderId: READY });
  let answerSetIds = $state.raw(stillIn(workspace.answerSets, first.answerSetIds ?? [workspace.answerSets[0].id]));
  let textbookIds = $state.raw(stillIn(workspace.textbooks, first.textbookIds ?? []));
  let adaptOnAnswers = $state(first.adaptOnAnswers ?? false);
  let changed = $state.raw({ adaptation: first.adaptation ?? {}, fineTuning: first.fineTuning ?? {} });
  let seed = $state(first.seed ?? SEED.default);

  const adapts = $derived(adaptOnAnswers || textbookIds.length > 0);
  const stages: Stage[] = $derived(adapts ? ['adaptation', 'fineTuning'] : ['fineTuning']);
  const method = $derived(workspace.graders.find(({ id }) => 'graderId' in start && id === start.graderId)?.method);
  const name = $derived(
    typedName ??
      unusedName(
        `Grader for ${workspace.answerSets.find(({ id }) => id === answerSetIds[0])?.name ?? 'my course'}`.slice(
          0,
          195,
        ),
        [...workspace.graders, ...workspace.jobs].map(({ name }) => name),
      ),
  );
  const setup: GraderSetup = $derived({
    start,
    answerSetIds,
    textbookIds,
    adaptOnAnswers,
    adaptation: adapts ? changed.adaptation : {},
    fineTuning: changed.fineTuning,
    seed,
  });

  function settingsOf(stage: Stage): { name: string; schema: SettingSchema; value: unknown }[] {
    return Object.entries(choices[stage].properties).map(([name, usual]) => {
      const schema = name === 'method' && method ? { ...usual, default: method } : usual;
      return { name, schema, value: name in changed[stage] ? changed[stage][name] : schema.default };
    });
  }

  function formProblem(): string | undefined {
    if ('base' in start && !start.base.trim()) return 'Give the name of a model, or the path of its folder.';
    if (answerSetIds.length === 0) return 'Choose the marked answers to learn from.';
    const invalid = [...stages.flatMap(settingsOf), { schema: SEED, value: seed }].filter(({ schema, value }) =>
      problemWith(value, schema),
    );
    if (invalid.length > 0)
      return `Correct ${invalid.map(({ schema }) => schema.title).join(' and ')} in the advanced settings.`;
  }

  const plan = new Query(async (signal) => {
    // The graders are listed afresh whenever a download ends, which may be the one that this plan waits for.
    void workspace.graders;
    const [problem, input] = [formProblem(), { setup }];
    if (problem) throw new Error(problem);
    await afterTyping(signal);
    return api.graders.plan(input, { signal });
  });

  async function train(): Promise<void> {
    navigate({ screen: 'grader-job', id: workspace.track(await api.graders.train({ setup, name })) });
  }
</script>

<JobList kinds={['model-download', 'textbook']} />

<Card>
  <div class="wide-fields">
    <InputField
      label="Name"
      problem={name.trim() ? undefined : 'Give the grader a name.'}
      maxlength={200}
      bind:value={() => name, (typed) => (typedName = typed)}
    />
    <StartPicker bases={choices.bases} bind:start />
  </div>
</Card>

<div class="columns">
  <Card title="Marks to learn from" description="A fifth are held out, to compare the two graders on.">
    <div>
      <CheckList
        items={workspace.answerSets.map((set) => ({ ...set, detail: countOf(set.counts.answers, 'answer') }))}
        bind:chosen={answerSetIds}
      />
    </div>
  </Card>
  <Card title="Text to adapt on first" description="Optional. It teaches the course’s language, but takes longer.">
    <div>
      <CheckList
        items={workspace.textbooks.map((book) => ({
          ...book,
          detail: countOf(book.paragraphCount - book.excludedCount, 'paragraph'),
        }))}
        bind:chosen={textbookIds}
      />
      <label class="check">
        <input type="checkbox" bind:checked={adaptOnAnswers} />The questions, with their references and correct answers
      </label>
    </div>
    <div><FileButton size="small" onpick={addTextbooks}>Add a textbook</FileButton></div>
  </Card>
</div>

<Folded title="Advanced settings" description="The defaults suit most courses.">
  {#each stages as stage (stage)}
    <h3>{STAGES[stage]}</h3>
    <div class="fields" role="group" aria-label={STAGES[stage]}>
      {#each settingsOf(stage) as { name, schema, value } (name)}
        <SettingField
          {name}
          {schema}
          {value}
          onchange={(value) => (changed = { ...changed, [stage]: { ...changed[stage], [name]: value } })}
        />
      {/each}
      {#if stage === 'fineTuning'}
        <SettingField name="seed" schema={SEED} value={seed} onchange={(value) => (seed = value as number)} />
      {/if}
    </div>
  {/each}
</Folded>

<StartBar>
  {#if plan.error}
    <Notice tone="danger">{plan.error}</Notice>
  {:else if plan.value}
    {const { answers, paragraphs, download } = $derived(plan.value)}
    <strong>
      Learns from {countOf(answers.training, 'marked answer')}{paragraphs > 0
        ? ` and ${countOf(paragraphs, 'paragraph')}`
        : ''}
    </strong>
    <p class="muted small">
      {#if download}
        First, {download} must be downloaded.
      {:else}
        Then it is compared with “{workspace.currentGrader?.name}” on the other {whole(answers.heldOut)} answers.
      {/if}
    </p>
  {:else}
    <p class="muted">Checking the answers…</p>
  {/if}
  {#snippet action()}
    {#if plan.value?.download}
      <DownloadButton variant="primary" size="large" {start} model={plan.value.download}>Download…</DownloadButton>
    {:else}
      <Button
        variant="primary"
        size="large"
        icon={Play}
        disabled={plan.loading || !plan.value || !name.trim()}
        onclick={train}
      >
        Start training
      </Button>
    {/if}
  {/snippet}
</StartBar>

<style>
  h3 {
    padding-top: 1rem;
    border-top: 1px solid var(--line);
  }
</style>
