<script lang="ts">
  import { X } from '@lucide/svelte';
  import Button from '../components/Button.svelte';
  import Card from '../components/Card.svelte';
  import Field from '../components/Field.svelte';
  import Select from '../components/Select.svelte';
  import SettingField from '../training/SettingField.svelte';
  import { rangeOf } from '../training/setting-rules';
  import AddMenu from './AddMenu.svelte';
  import type { StudyForm } from './form.svelte';

  let { form = $bindable() }: { form: StudyForm } = $props();

  const MODES = [
    { value: 'grid', label: 'Grid', help: 'Every combination of the values.' },
    { value: 'one-at-a-time', label: 'One at a time', help: "Each value, with the other settings at the model's own." },
    { value: 'random', label: 'Random search', help: 'Combinations drawn from the values, the same ones each time.' },
  ] as const;
  const SAMPLES = {
    type: 'integer',
    title: 'Combinations',
    description: 'For each model.',
    default: 20,
    minimum: 1,
  } as const;

  const unused = $derived(Object.entries(form.schemas).filter(([key]) => !form.varied.some((one) => one.key === key)));
</script>

<Card title="Settings to vary" description="List the values to try. A model that lacks a setting runs without it.">
  {#if form.varied.length > 0}
    <div class="fields">
      <Select
        label="Search"
        help={MODES.find(({ value }) => value === form.mode)?.help}
        value={form.mode}
        choices={MODES}
        onchange={(mode) => (form.mode = mode)}
      />
      {#if form.mode === 'random'}
        <SettingField schema={SAMPLES} bind:value={form.samples} />
      {/if}
    </div>
    <div class="columns">
      {#each form.varied as varied, index (varied.key)}
        {const schema = $derived(form.schemas[varied.key] ?? {})}
        {const title = $derived(schema.title ?? varied.key)}
        <Field label={title} help={schema.description}>
          {#snippet aside()}<span class="muted small">{rangeOf(schema)}</span>{/snippet}
          {#snippet children(control)}
            <div class="removable">
              <input {...control} spellcheck="false" bind:value={varied.text} />
              <Button
                variant="quiet"
                icon={X}
                label="Stop varying {title}"
                onclick={() => form.varied.splice(index, 1)}
              />
            </div>
          {/snippet}
        </Field>
      {/each}
    </div>
  {/if}
  <AddMenu
    label="A setting"
    choices={unused.map(([key, { title = key }]) => ({ value: key, label: title }))}
    onadd={(key) => form.addVaried(key)}
  />
</Card>
