<script lang="ts">
  import type { ClassSummary } from '../../../api/types';
  import InputField from '../../components/InputField.svelte';
  import Select from '../../components/Select.svelte';
  import { choicesOf } from '../../shared/choices';
  import type { ClassImport, ClassPreview } from './class-import.svelte';

  let { work, shown, classes }: { work: ClassImport; shown: ClassPreview; classes: ClassSummary[] } = $props();

  const { classId, assignmentId } = $derived(shown.target);
  const assignments = $derived(classes.find(({ id }) => id === classId)?.assignments.toReversed() ?? []);
</script>

{#snippet nameBox(label: string, name: 'className' | 'assignmentName')}
  <InputField
    {label}
    maxlength={200}
    placeholder={shown[name]}
    bind:value={() => work.typedNames[name] ?? shown[name], (typed) => (work.typedNames[name] = typed)}
    onfocus={(event) => event.currentTarget.select()}
  />
{/snippet}

<div class="fields" style:--field-width="17rem">
  {#if classes.length > 0}
    <Select
      label="Class"
      value={classId}
      choices={[{ value: undefined, label: 'A new class' }, ...choicesOf(classes)]}
      onchange={(id) => work.chooseClass(id)}
    />
  {/if}
  {#if !classId}{@render nameBox('Name of the new class', 'className')}{/if}
  {#if shown.questions.length > 0}
    {#if assignments.length > 0}
      <Select
        label="Assignment"
        value={assignmentId}
        choices={[{ value: undefined, label: 'A new assignment' }, ...choicesOf(assignments)]}
        onchange={(id) => work.chooseAssignment(id)}
      />
    {/if}
    {#if !assignmentId}{@render nameBox('Name of the new assignment', 'assignmentName')}{/if}
  {/if}
</div>
