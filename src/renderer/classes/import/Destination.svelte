<script lang="ts">
  import type { ClassSummary } from '../../../api/types';
  import InputField from '../../components/InputField.svelte';
  import Select from '../../components/Select.svelte';
  import type { ClassImport, ClassPreview } from './class-import.svelte';

  let { work, shown, classes }: { work: ClassImport; shown: ClassPreview; classes: ClassSummary[] } = $props();

  const { classId, assignmentId } = $derived(shown.target);
  const assignments = $derived(classes.find(({ id }) => id === classId)?.assignments.toReversed() ?? []);

  const choicesOf = (
    things: { id: string; name: string }[],
    newLabel: string,
  ): { value: string | undefined; label: string }[] => [
    { value: undefined, label: newLabel },
    ...things.map(({ id, name }) => ({ value: id, label: name })),
  ];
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

<div class="fields">
  {#if classes.length > 0}
    <Select
      label="Class"
      value={classId}
      choices={choicesOf(classes, 'A new class')}
      onchange={(id) => work.chooseClass(id)}
    />
  {/if}
  {#if !classId}{@render nameBox('Name of the new class', 'className')}{/if}
  {#if shown.questions.length > 0}
    {#if assignments.length > 0}
      <Select
        label="Assignment"
        value={assignmentId}
        choices={choicesOf(assignments, 'A new assignment')}
        onchange={(id) => work.chooseAssignment(id)}
      />
    {/if}
    {#if !assignmentId}{@render nameBox('Name of the new assignment', 'assignmentName')}{/if}
  {/if}
</div>

<style>
  .fields {
    grid-template-columns: repeat(auto-fill, minmax(min(17rem, 100%), 1fr));
  }
</style>
