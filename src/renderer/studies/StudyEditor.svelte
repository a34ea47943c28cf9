<script lang="ts">
  import { Play, RotateCcw } from '@lucide/svelte';
  import { tick, untrack } from 'svelte';
  import type { Preset, StudyChoices, StudyKind, StudyPlan } from '../../api/types';
  import { countOf } from '../../common/wording';
  import Button from '../components/Button.svelte';
  import Card from '../components/Card.svelte';
  import InputField from '../components/InputField.svelte';
  import JobList from '../components/JobList.svelte';
  import Notice from '../components/Notice.svelte';
  import StartBar from '../components/StartBar.svelte';
  import { api } from '../connection';
  import DownloadButton from '../graders/DownloadButton.svelte';
  import { roughDuration } from '../shared/format';
  import { KeptForm } from '../shared/kept-form.svelte';
  import { redirect } from '../shared/navigation.svelte';
  import { afterTyping } from '../shared/pause';
  import { Query } from '../shared/query.svelte';
  import { workspace } from '../shared/workspace.svelte';
  import SettingField from '../training/SettingField.svelte';
  import { FOLD_COUNT } from '../training/setting-rules';
  import ArmChoices from './ArmChoices.svelte';
  import DomainChoices from './DomainChoices.svelte';
  import { type FormValues, StudyForm } from './form.svelte';
  import LogChoices from './LogChoices.svelte';
  import OutsideChoices from './OutsideChoices.svelte';
  import VariedChoices from './VariedChoices.svelte';

  let { kind, choices, preset }: { kind: StudyKind; choices: StudyChoices; preset?: Preset } = $props();

  const newForm = (): StudyForm => new StudyForm(kind, choices, preset);
  const kept = untrack(() => new KeptForm<FormValues>(`study ${preset?.id ?? kind}`));
  const earlier = kept.read();
  let form = $state(newForm());
  let resumed = $state(earlier !== undefined);
  if (earlier) untrack(() => form.restore(earlier));
  kept.follow(() => form.values);

  async function startAfresh(): Promise<void> {
    form = newForm();
    resumed = false;
    await tick();
    kept.forget();
  }

  const plan = new Query(async (signal) => {
    void workspace.revision;
    const draft = form.draft();
    await afterTyping(signal);
    return api.studies.plan({ draft }, { signal });
  });
  const missing = new Query(async () => {
    void workspace.revision;
    return kind === 'grading' ? api.studies.missingBases({ models: form.rows.map(({ model }) => model) }) : [];
  });

  function describe({ runs, reused, seconds, lanes }: StudyPlan): string {
    if (reused === runs) return 'All of them have been run before, and are reused.';
    const again = reused > 0 ? ` ${countOf(reused, 'finished run is', 'finished runs are')} reused.` : '';
    return `Roughly ${roughDuration(seconds)}, with ${lanes} at a time. You can pause it and resume later.${again}`;
  }

  async function start(): Promise<void> {
    const { id } = await api.studies.create({ draft: form.draft() });
    kept.forget();
    workspace.track(await api.studies.start({ id }));
    redirect({ screen: 'study', id });
  }
</script>

{#if resumed}
  <Notice>
    This is the form as you left it.
    {#snippet actions()}<Button size="small" icon={RotateCcw} onclick={startAfresh}>Start afresh</Button>{/snippet}
  </Notice>
{/if}
<Card>
  <div class="fields">
    <InputField label="Name of the study" spellcheck="false" bind:value={form.name} />
    <InputField label="Seeds" help="Each is a run, such as 1, 2, 3." spellcheck="false" bind:value={form.seeds} />
    {#if kind === 'tracing'}
      <InputField
        label="Folds to run"
        help="Such as 1, 2. Leave it empty for all."
        spellcheck="false"
        bind:value={form.folds}
      />
      <SettingField schema={FOLD_COUNT} bind:value={form.foldCount} />
    {/if}
  </div>
</Card>
{#if kind === 'tracing'}<LogChoices bind:form plan={plan.value} />{:else}<DomainChoices bind:form />{/if}
<ArmChoices bind:form />
<VariedChoices bind:form />
<OutsideChoices bind:form />
{#if plan.value?.caveats?.length}
  <Notice title="The tables will say">
    {#each plan.value.caveats as caveat (caveat)}<p>{caveat}</p>{/each}
  </Notice>
{/if}
{#if kind === 'grading'}<JobList kinds={['model-download']} title="Downloads" />{/if}

<StartBar problem={plan.error}>
  {#if plan.value}
    <strong>{countOf(plan.value.runs, 'run')}</strong>
    <p class="muted small">{describe(plan.value)}</p>
  {:else}
    <p class="muted">Checking the study…</p>
  {/if}
  {#snippet action()}
    {#if missing.value?.length}
      {const { start: lacking, base } = $derived(missing.value[0])}
      <DownloadButton variant="primary" size="large" start={lacking} model={base}>Download the model</DownloadButton>
    {:else}
      <Button variant="primary" size="large" icon={Play} disabled={plan.loading || Boolean(plan.error)} onclick={start}>
        Start the study
      </Button>
    {/if}
  {/snippet}
</StartBar>
