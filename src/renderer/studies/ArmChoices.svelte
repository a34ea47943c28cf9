<script lang="ts">
  import { SlidersHorizontal, X } from '@lucide/svelte';
  import type { Arm, SettingValue } from '../../api/types';
  import Button from '../components/Button.svelte';
  import Card from '../components/Card.svelte';
  import Dialog from '../components/Dialog.svelte';
  import SettingField from '../training/SettingField.svelte';
  import { valueText } from '../training/setting-rules';
  import AddMenu from './AddMenu.svelte';
  import type { StudyForm } from './form.svelte';

  let { form = $bindable() }: { form: StudyForm } = $props();
  let edited = $state<Arm>();

  function changesOf({ model, settings }: Arm): string {
    const schemas = form.schemasOf(model);
    const changes = Object.entries(settings).filter(([key, value]) => value !== schemas[key]?.default);
    return changes.map(([key, value]) => `${key} ${valueText(value)}`).join(', ') || 'Default settings';
  }

  /** Another model keeps the settings that it shares with the last. */
  function changeModel(arm: Arm, model: string): void {
    const schemas = form.schemasOf(model);
    arm.settings = Object.fromEntries(Object.entries(arm.settings).filter(([key]) => key in schemas));
    arm.model = model;
  }
</script>

<Card title="Models" description="Each is a row. Add a model twice to compare two of its set-ups.">
  <div class="stack">
    {#each form.arms as arm, index (arm)}
      <div class="arm">
        <input aria-label="Name of row {index + 1}" bind:value={arm.label} />
        <select aria-label="Model of row {index + 1}" bind:value={() => arm.model, (model) => changeModel(arm, model)}>
          {#each form.models as { name, title } (name)}<option value={name}>{title}</option>{/each}
        </select>
        <span class="muted small truncate" title={changesOf(arm)}>{changesOf(arm)}</span>
        <div class="row">
          <Button
            variant="quiet"
            size="small"
            icon={SlidersHorizontal}
            label="Settings of {arm.label}"
            onclick={() => (edited = arm)}
          >
            Settings
          </Button>
          <Button
            variant="quiet"
            size="small"
            icon={X}
            label="Remove {arm.label}"
            onclick={() => form.arms.splice(index, 1)}
          />
        </div>
      </div>
    {/each}
    <AddMenu
      label="Another model"
      choices={form.models.map(({ name, title }) => ({ value: name, label: title }))}
      onadd={(model) => form.addArm(model)}
    />
  </div>
</Card>

{#if edited}
  {const arm = $derived(edited)}
  <Dialog title="Settings of {arm.label}" onclose={() => (edited = undefined)}>
    <div class="fields">
      {#each Object.entries(form.schemasOf(arm.model)) as [name, schema] (name)}
        <SettingField
          {name}
          {schema}
          value={name in arm.settings ? arm.settings[name] : schema.default}
          onchange={(value) => (arm.settings[name] = value as SettingValue)}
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
    grid-template-columns: minmax(0, 16rem) minmax(0, 12rem) minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.5rem;
  }
  @media (width < 50rem) {
    .arm {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }
</style>
