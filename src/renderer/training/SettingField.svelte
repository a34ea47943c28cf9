<script lang="ts" generics="Value">
  import type { SettingSchema } from '../../api/types';
  import Field from '../components/Field.svelte';
  import Select from '../components/Select.svelte';
  import { problemWith, rangeOf, valueText } from './setting-rules';

  interface Props {
    /** The label, if the schema has no title. */
    name?: string;
    schema: SettingSchema;
    value: Value;
  }

  let { name = '', schema, value = $bindable() }: Props = $props();
  const label = $derived(schema.title ?? name);
  const help = $derived(schema.description);
  const onchange = (changed: unknown): void => void (value = changed as Value);
</script>

{#snippet aside()}
  {#if value !== schema.default && schema.default !== undefined}
    <button type="button" class="link aside" onclick={() => onchange(schema.default)}>
      Reset to {valueText(schema.default)}
    </button>
  {:else if !schema.enum}
    <span class="muted aside">{rangeOf(schema)}</span>
  {/if}
{/snippet}

{#if schema.enum}
  <Select
    {label}
    {help}
    {aside}
    {value}
    {onchange}
    choices={schema.enum.map((value) => ({ value, label: `${value}` }))}
  />
{:else}
  <Field {label} {help} {aside} problem={problemWith(value, schema)}>
    {#snippet children(control)}
      {#if schema.type === 'boolean'}
        <span class="check">
          <input {...control} type="checkbox" bind:checked={() => value === true, onchange} />
          <span aria-hidden="true">{value ? 'On' : 'Off'}</span>
        </span>
      {:else if schema.type === 'string'}
        <input {...control} bind:value={() => value, onchange} />
      {:else}
        <input
          {...control}
          type="number"
          step={schema.type === 'integer' ? 1 : 'any'}
          bind:value={() => value, onchange}
        />
      {/if}
    {/snippet}
  </Field>
{/if}

<style>
  .aside {
    font-size: var(--font-tiny);
    white-space: nowrap;
  }
</style>
