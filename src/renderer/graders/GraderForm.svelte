<script lang="ts">
  import { Play } from '@lucide/svelte';
  import { untrack } from 'svelte';
  import type { GraderChoices, GraderSetup, GraderStart } from '../../api/types';
  import { countOf } from '../../common/wording';
  import UseClassButton from '../class-copies/UseClassButton.svelte';
  import Button from '../components/Button.svelte';
  import Card from '../components/Card.svelte';
  import CheckList from '../components/CheckList.svelte';
  import FileButton from '../components/FileButton.svelte';
  import Folded from '../components/Folded.svelte';
  import InputField from '../components/InputField.svelte';
  import JobList from '../components/JobList.svelte';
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
  import { invalidTitles, SEED, type Setting, settingsOf } from '../training/setting-rules';
  import DownloadButton from './DownloadButton.svelte';
  import { READY_SMALL } from './graders';
  import StartPicker from './StartPicker.svelte';

  let { choices, initial }: { choices: GraderChoices; initial: Partial<GraderSetup> & { name?: string } } = $props();

  const STAGE_TITLES = { adaptation: 'Adaptation', fineTuning: 'Fine-tuning' };
  type Stage = keyof typeof STAGE_TITLES;

  const given = untrack(() => initial);
  const stillIn = (list: { id: string }[], ids: string[]): string[] =>
    ids.filter((id) => list.some((item) => item.id === id));

  let typedName = $state(given.name);
  let start = $state.raw<GraderStart>(given.start ?? { graderId: READY_SMALL });
  let answerSetIds = $state.raw(stillIn(workspace.answerSets, given.answerSetIds ?? [workspace.answerSets[0].id]));
  let textbookIds = $state.raw(stillIn(workspace.textbooks, given.textbookIds ?? []));
  let adaptOnAnswers = $state(given.adaptOnAnswers ?? false);
  let changed = $state.raw({ adaptation: given.adaptation ?? {}, fineTuning: given.fineTuning ?? {} });
  let seed = $state(given.seed ?? SEED.default);

  const adapts = $derived(adaptOnAnswers || textbookIds.length > 0);
  const stages: Stage[] = $derived(adapts ? ['adaptation', 'fineTuning'] : ['fineTuning']);
  const method = $derived(workspace.graders.find(({ id }) => 'graderId' in start && id === start.graderId)?.method);
  const firstSetName = $derived(workspace.answerSets.find(({ id }) => id === answerSetIds[0])?.name ?? 'my course');
  const takenNames = $derived([...workspace.graders, ...workspace.jobs].map(({ name }) => name));
  const name = $derived(typedName ?? unusedName(`Grader for ${firstSetName}`.slice(0, 195), takenNames));
  const setup: GraderSetup = $derived({
    start,
    answerSetIds,
    textbookIds,
    adaptOnAnswers,
    adaptation: adapts ? changed.adaptation : {},
    fineTuning: changed.fineTuning,
    seed,
  });

  function settingsIn(stage: Stage): Setting[] {
    const schemas = { ...choices[stage].properties };
    // By default a grader goes on with the method that it was trained by.
    if (method && schemas.method) schemas.method = { ...schemas.method, default: method };
    return settingsOf(schemas, changed[stage]);
  }

  function formProblem(): string | undefined {
    if ('base' in start && !start.base.trim()) return 'Give the name of a model, or the path of its folder.';
    if (answerSetIds.length === 0) return 'Choose the marked answers to learn from.';
    const invalid = invalidTitles([...stages.flatMap(settingsIn), { schema: SEED, value: seed }]);
    if (invalid) return `Correct ${invalid} in the advanced settings.`;
  }

  const plan = new Query(async (signal) => {
    // Plan again when a download ends, which reloads the graders.
    void workspace.graders;
    const problem = formProblem();
    const input = { setup };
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
    {#snippet actions()}<UseClassButton
        kind="marked answers"
        size="small"
        oncopy={(id) => (answerSetIds = [...new Set([...stillIn(workspace.answerSets, answerSetIds), id])])}
      />{/snippet}
    <div>
      <CheckList
        items={workspace.answerSets.map((set) => ({ ...set, detail: countOf(set.counts.answers, 'answer') }))}
        bind:chosen={answerSetIds}
      />
    </div>
  </Card>
  <Card
    title="Text to adapt on first"
    description="You can leave this out. It takes much longer, and in our tests it made no clear difference."
  >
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
    <h3>{STAGE_TITLES[stage]}</h3>
    <div class="fields" role="group" aria-label={STAGE_TITLES[stage]}>
      {#each settingsIn(stage) as { name, schema, value } (name)}
        <SettingField
          {name}
          {schema}
          bind:value={() => value, (value) => (changed = { ...changed, [stage]: { ...changed[stage], [name]: value } })}
        />
      {/each}
      {#if stage === 'fineTuning'}
        <SettingField schema={SEED} bind:value={seed} />
      {/if}
    </div>
  {/each}
</Folded>

<StartBar problem={plan.error}>
  {#if plan.value}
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
