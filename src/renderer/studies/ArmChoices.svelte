<script lang="ts">
  import { SlidersHorizontal, X } from '@lucide/svelte';
  import type { SettingValue } from '../../api/types';
  import Button from '../components/Button.svelte';
  import Card from '../components/Card.svelte';
  import Dialog from '../components/Dialog.svelte';
  import { workspace } from '../shared/workspace.svelte';
  import PresetSelect from '../training/PresetSelect.svelte';
  import SettingField from '../training/SettingField.svelte';
  import { settingsOf } from '../training/setting-rules';
  import AddMenu from './AddMenu.svelte';
  import type { StudyForm } from './form.svelte';
  import { changesOf, type ArmRow } from './row-labels';
  import RowName from './RowName.svelte';

  let { form = $bindable() }: { form: StudyForm } = $props();
  let edited = $state<number>();
  const labels = $derived(form.labels);

  const describe = (row: ArmRow): string => changesOf(row, form.labelContext).join(', ') || 'Default settings';

  /** Keeps the changed settings that the new model also has. */
  function changeModel(row: ArmRow, model: string): void {
    const schemas = form.schemasOf(model);
    const before = form.schemasOf(row.model, row.asPublished);
    const kept = Object.entries(row.settings).filter(
      ([key, value]) => key in schemas && value !== before[key]?.default,
    );
    row.settings = Object.fromEntries(kept);
    row.model = model;
    row.asPublished &&= Object.keys(workspace.model(model)?.asPublished ?? {}).length > 0;
  }

  function choosePreset(row: ArmRow, asPublished: boolean): void {
    row.asPublished = asPublished;
    row.settings = {};
  }
</script>

<Card
  title="Models"
  description="Each is a row, named after its model and settings until you type a name. Add a model twice to compare two of its set-ups."
>
  <div class="stack">
    {#each form.rows as row, index (row)}
      <div class="arm">
        <RowName label="Name of row {index + 1}" shown={labels[index]} ontype={(typed) => (row.typedLabel = typed)} />
        <select aria-label="Model of row {index + 1}" bind:value={() => row.model, (model) => changeModel(row, model)}>
          {#each form.models as { name, title } (name)}<option value={name}>{title}</option>{/each}
          {#if !form.models.some(({ name }) => name === row.model)}<option>{row.model}</option>{/if}
        </select>
        <span class="muted small truncate" title={describe(row)}>{describe(row)}</span>
        <div class="row">
          <Button
            variant="quiet"
            size="small"
            icon={SlidersHorizontal}
            label="Settings of {labels[index]}"
            onclick={() => (edited = index)}
          >
            Settings
          </Button>
          <Button
            variant="quiet"
            size="small"
            icon={X}
            label="Remove {labels[index]}"
            onclick={() => form.rows.splice(index, 1)}
          />
        </div>
      </div>
    {/each}
    <AddMenu
      label="Another model"
      choices={form.models.map(({ name, title }) => ({ value: name, label: title }))}
      onadd={(model) => form.addRow(model)}
    />
  </div>
</Card>

{#if edited !== undefined}
  {const row = $derived(form.rows[edited])}
  <Dialog title="Settings of {labels[edited]}" onclose={() => (edited = undefined)}>
    <div class="fields">
      <PresetSelect
        model={workspace.model(row.model)}
        asPublished={row.asPublished ?? false}
        onchange={(chosen) => choosePreset(row, chosen)}
      />
      {#each settingsOf(form.schemasOf(row.model, row.asPublished), row.settings) as { name, schema, value } (name)}
        <SettingField
          {name}
          {schema}
          bind:value={() => value, (value) => (row.settings[name] = value as SettingValue)}
        />
      {/each}
    </div>
  </Dialog>
{/if}

<style>
  .stack {
    gap: 0.5rem;
  }
  .arm {
    display: grid;
    grid-template-columns: minmax(0, 20rem) minmax(0, 12rem) minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.5rem;
  }
  @media (width < 50rem) {
    .arm {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }
</style>
