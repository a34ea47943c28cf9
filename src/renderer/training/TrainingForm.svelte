<script lang="ts">
  import { Play } from '@lucide/svelte';
  import { untrack } from 'svelte';
  import type { ModelInfo, PlanSummary, RunRequest } from '../../api/types';
  import { countOf } from '../../common/wording';
  import Button from '../components/Button.svelte';
  import Card from '../components/Card.svelte';
  import Notice from '../components/Notice.svelte';
  import Select from '../components/Select.svelte';
  import StartBar from '../components/StartBar.svelte';
  import { api } from '../connection';
  import { KeptForm } from '../shared/kept-form.svelte';
  import { navigate, redirect } from '../shared/navigation.svelte';
  import { afterTyping } from '../shared/pause';
  import { Query } from '../shared/query.svelte';
  import { workspace } from '../shared/workspace.svelte';
  import FoldPicker from './FoldPicker.svelte';
  import SettingField from './SettingField.svelte';
  import { FOLD_COUNT, problemWith, SEED } from './setting-rules';

  let { datasetId }: { datasetId: string } = $props();

  const kept = new KeptForm<RunRequest & { datasetId: string; skippedFolds: number[] }>('training');
  const earlier = kept.read();
  // A protocol and folds are chosen for one data set.
  const earlierSplit = untrack(() => (earlier?.datasetId === datasetId ? earlier : undefined));

  const dataset = $derived(workspace.datasets.find(({ id }) => id === datasetId));
  let chosenModel = $state.raw(workspace.models.find(({ name }) => name === earlier?.model));
  const model = $derived(chosenModel ?? workspace.defaultModel(dataset));
  let changedSettings = $state.raw(earlier?.settings ?? {});
  let chosenProtocol = $state(earlierSplit?.protocol);
  let device = $state(earlier?.device);
  let seed = $state(earlier?.seed ?? SEED.default);
  let foldCount = $state(earlier?.foldCount ?? FOLD_COUNT.default);
  let skippedFolds = $state.raw(earlierSplit?.skippedFolds ?? []);

  const settings = $derived(
    Object.entries(model.settings.properties).map(([name, schema]) => ({
      name,
      schema,
      value: name in changedSettings ? changedSettings[name] : schema.default,
    })),
  );
  const invalid = $derived(
    [...settings, { schema: SEED, value: seed }, { schema: FOLD_COUNT, value: foldCount }]
      .filter(({ schema, value }) => problemWith(value, schema))
      .map(({ schema }) => schema.title),
  );
  const splitRequest: RunRequest = $derived({ model: model.name, protocol: chosenProtocol, foldCount });
  const request: RunRequest = $derived({ ...splitRequest, settings: changedSettings, device, seed });
  kept.follow(() => ({ ...request, model: chosenModel?.name ?? '', datasetId, skippedFolds }));

  async function planOf(request: RunRequest, signal: AbortSignal): Promise<PlanSummary> {
    const input = { datasetId, request };
    await afterTyping(signal);
    return api.training.plan(input);
  }

  const devices = new Query(() => api.training.devices());
  // Asked apart from the settings, so that the protocol and the folds stay on screen while one of those is refused.
  const split = new Query((signal) => planOf(splitRequest, signal));
  const plan = new Query(async (signal) => {
    if (invalid.length > 0) throw new Error(`Correct ${invalid.join(' and ')} first.`);
    return planOf(request, signal);
  });

  const protocol = $derived(workspace.protocol(chosenProtocol ?? split.value?.protocol));
  const folds = $derived(split.value?.folds.filter((fold) => !skippedFolds.includes(fold)) ?? []);
  const refusal = $derived(
    plan.error ?? (split.value && folds.length === 0 ? 'Choose at least one fold.' : split.error),
  );

  function chooseDataset(id: string): void {
    chosenProtocol = undefined;
    skippedFolds = [];
    redirect({ screen: 'training', datasetId: id });
  }

  function chooseModel(chosen: ModelInfo): void {
    chosenModel = chosen;
    changedSettings = {};
  }

  /** A setting belongs to the model on screen, so another data set must not swap that for its own default. */
  function changeSetting(name: string, value: unknown): void {
    chosenModel = model;
    changedSettings = { ...changedSettings, [name]: value };
  }

  async function start(): Promise<void> {
    const job = await api.training.start({ datasetId, request: { ...request, folds } });
    kept.forget();
    navigate({ screen: 'job', id: workspace.track(job) });
  }
</script>

<Card title="New run">
  <div class="wide-fields">
    <Select
      label="Data set"
      help={dataset &&
        `${countOf(dataset.counts.interactions, 'interaction')} of ${countOf(dataset.counts.students, 'student')}.`}
      value={datasetId}
      choices={workspace.datasets.map(({ id, name }) => ({ value: id, label: name }))}
      onchange={chooseDataset}
    />
    <Select
      label="Model"
      help={model.description}
      value={model}
      choices={workspace.models.map((value) => ({ value, label: value.title }))}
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
    <FoldPicker folds={split.value?.folds ?? []} bind:skipped={skippedFolds} />
    <SettingField
      name="foldCount"
      schema={FOLD_COUNT}
      value={foldCount}
      onchange={(value) => (foldCount = value as number)}
    />
    <SettingField name="seed" schema={SEED} value={seed} onchange={(value) => (seed = value as number)} />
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

<Card title="Settings of {model.title}" description="The defaults suit most logs.">
  <div class="fields">
    {#each settings as { name, schema, value } (name)}
      <SettingField {name} {schema} {value} onchange={(value) => changeSetting(name, value)} />
    {/each}
  </div>
</Card>

<StartBar>
  {#if refusal}
    <Notice tone="danger">{refusal}</Notice>
  {:else if split.value}
    <strong>{model.title}, {countOf(folds.length, 'fold')}, {split.value.protocol} protocol</strong>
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
