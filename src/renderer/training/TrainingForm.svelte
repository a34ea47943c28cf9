<script lang="ts">
  import { Play } from '@lucide/svelte';
  import { untrack } from 'svelte';
  import type { ModelInfo, PlanSummary, Run, RunRequest } from '../../api/types';
  import { countOf } from '../../common/wording';
  import UseClassButton from '../class-copies/UseClassButton.svelte';
  import Button from '../components/Button.svelte';
  import Card from '../components/Card.svelte';
  import Select from '../components/Select.svelte';
  import StartBar from '../components/StartBar.svelte';
  import { api } from '../connection';
  import { choicesOf } from '../shared/choices';
  import { KeptForm } from '../shared/kept-form.svelte';
  import { navigate, redirect } from '../shared/navigation.svelte';
  import { afterTyping } from '../shared/pause';
  import { Query } from '../shared/query.svelte';
  import { workspace } from '../shared/workspace.svelte';
  import FoldPicker from './FoldPicker.svelte';
  import PresetSelect from './PresetSelect.svelte';
  import SettingField from './SettingField.svelte';
  import { FOLD_COUNT, invalidTitles, SEED, settingsOf, withDefaults } from './setting-rules';
  import TestFromField from './TestFromField.svelte';

  /** `origin` is the saved model that the run goes on from. It decides the model, and the settings to start with. */
  let { datasetId, origin }: { datasetId: string; origin?: { run: Run; fold: number } } = $props();

  const from = $derived(origin && { runId: origin.run.id, fold: origin.fold });

  const kept = new KeptForm<RunRequest & { datasetId: string; skippedFolds: number[] }>(
    untrack(() => (origin ? `training from ${origin.run.id}` : 'training')),
  );
  const earlier = kept.read();
  // The kept protocol and folds apply only to the data set that they were chosen for.
  const earlierSplit = untrack(() => (earlier?.datasetId === datasetId ? earlier : undefined));

  const dataset = $derived(workspace.datasets.find(({ id }) => id === datasetId));
  let chosenModel = $state.raw(workspace.model(earlier?.model));
  const model = $derived(workspace.model(origin?.run.model) ?? chosenModel ?? workspace.defaultModel(dataset));
  let preset = $state(earlier?.preset);
  let changedSettings = $state.raw(earlier?.settings ?? {});
  let chosenProtocol = $state(earlierSplit?.protocol);
  let device = $state(earlier?.device);
  let seed = $state(earlier?.seed ?? SEED.default);
  let foldCount = $state(earlier?.foldCount ?? FOLD_COUNT.default);
  let seededFolds = $state(earlierSplit?.useGivenSplit === false);
  let testFrom = $state(earlierSplit?.testFrom);
  let skippedFolds = $state.raw(earlierSplit?.skippedFolds ?? []);

  const schemas = $derived(
    withDefaults(model.settings.properties, origin?.run.result.settings ?? (preset && model.asPublished)),
  );
  const settings = $derived(
    settingsOf(schemas, changedSettings).filter(({ name }) => !origin || model.adjustable?.includes(name)),
  );
  const invalid = $derived(
    invalidTitles([...settings, { schema: SEED, value: seed }, { schema: FOLD_COUNT, value: foldCount }]),
  );
  const byTime = $derived(workspace.protocol(chosenProtocol)?.byTime);
  const splitRequest: RunRequest = $derived({
    model: model.name,
    protocol: chosenProtocol,
    foldCount,
    ...(byTime ? { testFrom: testFrom?.trim() || undefined } : { useGivenSplit: !seededFolds }),
  });
  const request: RunRequest = $derived({ ...splitRequest, preset, settings: changedSettings, device, seed });
  kept.follow(() => ({ ...request, model: chosenModel?.name ?? '', datasetId, skippedFolds }));

  async function planOf(request: RunRequest, signal: AbortSignal): Promise<PlanSummary> {
    // Read before the pause, so that the query depends on it.
    const input = { datasetId, request, from };
    await afterTyping(signal);
    return api.training.plan(input);
  }

  const devices = new Query(() => api.training.devices());
  // Requested without the settings, so that the protocol and folds stay on screen while a setting is refused.
  const split = new Query((signal) => planOf(splitRequest, signal));
  const plan = new Query(async (signal) => {
    if (invalid) throw new Error(`Correct ${invalid} first.`);
    return planOf(request, signal);
  });

  const protocol = $derived(workspace.protocol(chosenProtocol ?? split.value?.protocol));
  const folds = $derived(split.value?.folds.filter((fold) => byTime || !skippedFolds.includes(fold)) ?? []);
  const refusal = $derived(
    plan.error ?? (split.value && folds.length === 0 ? 'Choose at least one fold.' : split.error),
  );

  function chooseDataset(id: string): void {
    chosenProtocol = testFrom = undefined;
    seededFolds = false;
    skippedFolds = [];
    redirect({ screen: 'training', datasetId: id, from });
  }

  function chooseModel(chosen: ModelInfo, asPublished = false): void {
    chosenModel = chosen;
    preset = asPublished ? 'as-published' : undefined;
    changedSettings = {};
  }

  /** Also fixes the model, so that choosing another data set does not switch to its default model. */
  function changeSetting(name: string, value: unknown): void {
    chosenModel = model;
    changedSettings = { ...changedSettings, [name]: value };
  }

  async function start(): Promise<void> {
    const job = await api.training.start({ datasetId, request: { ...request, folds }, from });
    kept.forget();
    navigate({ screen: 'job', id: workspace.track(job) });
  }
</script>

<Card
  title={origin ? 'Train a saved model on new data' : 'New run'}
  description={origin && `From fold ${origin.fold} of “${origin.run.name}”, which stays as it is.`}
>
  {#snippet actions()}<UseClassButton kind="data set" size="small" oncopy={chooseDataset} />{/snippet}
  <div class="wide-fields">
    <Select
      label="Data set"
      help={dataset &&
        `${countOf(dataset.counts.interactions, 'interaction')} of ${countOf(dataset.counts.students, 'student')}.`}
      value={datasetId}
      choices={choicesOf(workspace.datasets)}
      onchange={chooseDataset}
    />
    <Select
      label="Model"
      help={model.description}
      value={model}
      choices={(origin ? [model] : workspace.models).map((value) => ({ value, label: value.title }))}
      onchange={chooseModel}
    />
    <Select
      label="Protocol"
      help={protocol?.description}
      value={protocol?.name}
      choices={[
        ...(protocol ? [] : [{ value: undefined, label: 'Automatic' }]),
        ...workspace.protocols.map(({ name, title }) => ({ value: name, label: title })),
      ]}
      onchange={(name) => (chosenProtocol = name)}
    />
  </div>
  <div class="fields">
    {#if byTime}
      <TestFromField bind:value={testFrom} />
    {:else}
      <FoldPicker folds={split.value?.folds ?? []} bind:skipped={skippedFolds} />
      {#if split.value?.hasGivenSplit || seededFolds}
        <Select
          label="Split"
          value={seededFolds}
          choices={[
            { value: false, label: 'The log’s own' },
            { value: true, label: 'Seeded folds' },
          ]}
          onchange={(seeded) => (seededFolds = seeded)}
        />
      {/if}
      <SettingField schema={FOLD_COUNT} bind:value={foldCount} />
    {/if}
    <SettingField schema={SEED} bind:value={seed} />
    <Select
      label="Device"
      help={devices.value?.find(({ name }) => name === device)?.detail ?? devices.error}
      value={device}
      choices={[
        { value: undefined, label: 'As on the Devices screen' },
        ...(devices.value ?? []).map(({ name, available }) => ({
          value: name,
          label: available ? name : `${name} (not available)`,
          disabled: !available,
        })),
      ]}
      onchange={(name) => (device = name)}
    />
  </div>
</Card>

<Card
  title="Settings of {model.title}"
  description={origin ? 'The others are fixed by the saved model.' : 'The defaults suit most logs.'}
>
  <div class="fields">
    {#if !origin}
      <PresetSelect {model} asPublished={Boolean(preset)} onchange={(chosen) => chooseModel(model, chosen)} />
    {/if}
    {#each settings as { name, schema, value } (name)}
      <SettingField {name} {schema} bind:value={() => value, (value) => changeSetting(name, value)} />
    {/each}
  </div>
</Card>

<StartBar problem={refusal}>
  {#if split.value}
    <strong>
      {model.title}{preset ? ' as published' : ''}, {countOf(folds.length, 'fold')}, {split.value.protocol} protocol
    </strong>
    <p class="muted small">Split: {split.value.split}. {split.value.notes.join(' ')}</p>
  {:else}
    <p class="muted">Checking the data set…</p>
  {/if}
  {#snippet action()}
    <Button
      variant="primary"
      size="large"
      icon={Play}
      disabled={plan.loading || split.loading || Boolean(refusal)}
      onclick={start}
    >
      Start training
    </Button>
  {/snippet}
</StartBar>
