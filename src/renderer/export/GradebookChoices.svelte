<script lang="ts">
  import type { Assignment, GradebookOptions, GradebookPreview } from '../../api/types';
  import Field from '../components/Field.svelte';
  import Notice from '../components/Notice.svelte';
  import Select from '../components/Select.svelte';

  interface Props {
    preview: GradebookPreview;
    assignment: Assignment;
    options: GradebookOptions;
    onchange: (changed: GradebookOptions) => void;
  }

  let { preview, assignment, options, onchange }: Props = $props();

  const COMMENT_CHOICES = [
    { value: 'add', label: 'Add to the feedback' },
    { value: 'replace', label: 'Replace the feedback' },
    { value: 'none', label: 'Do not send' },
  ] as const;

  const { ourMaximum, theirMaximum } = $derived(preview);
  const column = $derived(options.column ?? preview.column);
  const newTitle = $derived(typeof column === 'string' ? column : assignment.name);

  const columns = $derived([
    ...(column === null ? [{ value: null, label: 'Choose a column…', disabled: true }] : []),
    ...preview.columns.map(({ position, title }) => ({ value: position, label: title })),
    { value: newTitle, label: 'Add a new column' },
  ]);
  const sources = $derived([
    { value: 'total' as const, label: 'The total' },
    ...assignment.questions.map(({ id, text, label }, place) => ({
      value: id,
      label: `Q${place + 1}. ${text || label}`,
    })),
  ]);

  function setThreshold(word: string, points: number): void {
    const others = Object.entries(options.scaleFrom ?? {}).filter(([other]) => other !== word);
    onchange({ scaleFrom: Object.fromEntries(Number.isNaN(points) ? others : [...others, [word, points]]) });
  }
</script>

{#snippet check(label: string, checked: boolean | undefined, set: (checked: boolean) => GradebookOptions)}
  <label class="check">
    <input type="checkbox" {checked} onchange={(event) => onchange(set(event.currentTarget.checked))} />{label}
  </label>
{/snippet}

<div class="fields">
  {#if preview.system === 'Canvas'}
    <Select
      label="Column to fill"
      value={column}
      choices={columns}
      onchange={(to) => onchange({ column: to ?? undefined })}
    />
    {#if typeof column === 'string'}
      <Field label="Title of the new column" help="Canvas offers it as a new assignment.">
        {#snippet children(control)}
          <input {...control} value={newTitle} onchange={(event) => onchange({ column: event.currentTarget.value })} />
        {/snippet}
      </Field>
    {/if}
  {/if}
  {#if assignment.questions.length > 1}
    <Select
      label="Points to send"
      value={options.source ?? preview.source}
      choices={sources}
      onchange={(source) => onchange({ source })}
    />
  {/if}
  {#if preview.takesComments}
    <Select
      label="My comments"
      value={options.comments ?? 'add'}
      choices={COMMENT_CHOICES}
      onchange={(comments) => onchange({ comments })}
    />
  {/if}
</div>

{#if preview.scale.length > 0}
  <Notice>This assignment has a scale. Give the fewest points, out of {ourMaximum}, that earn each word.</Notice>
  <div class="fields">
    {#each preview.scale as word (word)}
      <Field label={word}>
        {#snippet children(control)}
          <input
            {...control}
            type="number"
            min="0"
            step="any"
            onchange={(event) => setThreshold(word, event.currentTarget.valueAsNumber)}
          />
        {/snippet}
      </Field>
    {/each}
  </div>
{:else if theirMaximum !== null && theirMaximum !== ourMaximum}
  <Notice
    tone="warning"
    title="Your marks are out of {ourMaximum}, but {preview.system} expects them out of {theirMaximum}"
  >
    {#if theirMaximum > 0 && ourMaximum > 0}
      {@render check(`Scale them to ${theirMaximum}`, options.rescale, (rescale) => ({ rescale }))}
    {:else}
      They are sent as they are.
    {/if}
  </Notice>
{/if}

{#if column !== null}
  <div>
    {@render check('Keep marks that are already in the file', options.keepExisting, (keepExisting) => ({
      keepExisting,
    }))}
  </div>
{/if}

<style>
  .fields:not(:has(*)) {
    display: none;
  }
</style>
