<!-- A question's kind, with a box for each setting in that kind's schema. -->
<script lang="ts">
  import type { QuestionKind } from '../../api/types';
  import { isClosed } from '../../classroom/closed';
  import Select from '../components/Select.svelte';
  import { workspace } from '../shared/workspace.svelte';
  import { settingsOf } from '../training/setting-rules';
  import SettingField from '../training/SettingField.svelte';
  import { kindInfoOf } from './kinds';

  interface Props {
    kind: QuestionKind;
    /** Choosing this kind again brings back its settings. */
    stored: QuestionKind;
    /** It has changed with the reference, and not by the teacher's choice. */
    isInferred: boolean;
    onchange: (kind: QuestionKind) => void;
  }

  let { kind, stored, isInferred, onchange }: Props = $props();

  const info = $derived(kindInfoOf(kind));
  const choices = $derived(
    workspace.questionKinds.map(({ title, defaults }) => ({ value: defaults.name, label: title })),
  );
</script>

<div class="fields">
  <Select
    label="Kind"
    help={isClosed({ kind }) ? 'A rule checks each answer.' : 'The grader reads each answer.'}
    value={kind.name}
    {choices}
    onchange={(name) => onchange(name === stored.name ? stored : kindInfoOf({ name }).defaults)}
  >
    {#snippet aside()}
      <span class="muted inferred" role="status">
        {#if isInferred}{info.title}, by the reference{/if}
      </span>
    {/snippet}
  </Select>
  {#each settingsOf(info.settings, kind) as { name, schema, value } (`${kind.name} ${name}`)}
    <SettingField {name} {schema} bind:value={() => value, (changed) => onchange({ ...kind, [name]: changed })} />
  {/each}
</div>

<style>
  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(15rem, 1fr));
    align-items: start;
    gap: 0.75rem;
  }
  .inferred {
    font-size: var(--font-tiny);
  }
</style>
