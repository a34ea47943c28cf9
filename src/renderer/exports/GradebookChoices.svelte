<script lang="ts">
  import type { ExportSummary, GradebookOptions, GradebookPreview } from '../../api/types';
  import { titleOf } from '../classes/wording';
  import InputField from '../components/InputField.svelte';
  import Notice from '../components/Notice.svelte';
  import NumberField from '../components/NumberField.svelte';
  import Select from '../components/Select.svelte';
  import MaximaChoice from './MaximaChoice.svelte';

  interface Props {
    preview: GradebookPreview;
    summary: ExportSummary;
    options: GradebookOptions;
    onchange: (changed: GradebookOptions) => void;
  }

  let { preview, summary, options, onchange }: Props = $props();

  const COMMENT_CHOICES = [
    { value: 'add', label: 'Add to the feedback' },
    { value: 'replace', label: 'Replace the feedback' },
    { value: 'none', label: 'Do not send' },
  ] as const;

  const { assignment } = $derived(summary);
  const { ourMaxima, theirMaximum } = $derived(preview);
  const parts = $derived(assignment.questions.length + summary.leftOut.filter(({ counted }) => counted).length);
  const source = $derived(options.source ?? preview.source);
  const isPart = $derived(source !== 'total' && parts > 1);
  const column = $derived(options.column ?? preview.column);
  const newTitle = $derived.by(() => {
    if (typeof column === 'string') return column;
    return isPart
      ? `${assignment.name} Q${assignment.questions.findIndex(({ id }) => id === source) + 1}`
      : assignment.name;
  });

  const columns = $derived([
    ...(column === null ? [{ value: null, label: 'Choose a column…', disabled: true }] : []),
    ...preview.columns.map(({ position, title }) => ({ value: position, label: title })),
    { value: newTitle, label: 'Add a new column' },
  ]);
  const sources = $derived([
    { value: 'total' as const, label: 'The total' },
    ...assignment.questions.map((question, index) => ({
      value: question.id,
      label: `Q${index + 1}. ${titleOf(question)}`,
    })),
  ]);

  function setThreshold(word: string, points: number): void {
    const others = Object.entries(options.scaleFrom ?? {}).filter(([other]) => other !== word);
    onchange({ scaleFrom: Object.fromEntries(Number.isNaN(points) ? others : [...others, [word, points]]) });
  }
</script>

<div class="fields">
  {#if preview.system === 'Canvas'}
    <Select
      label="Column to fill"
      value={column}
      choices={columns}
      onchange={(to) => onchange({ column: to ?? undefined, outOf: undefined })}
    />
    {#if typeof column === 'string'}
      <InputField
        label="Title of the new column"
        help="Canvas offers it as a new assignment."
        value={newTitle}
        onchange={(event) => onchange({ column: event.currentTarget.value })}
      />
    {/if}
  {/if}
  {#if preview.lacksMaximum}
    <NumberField
      label="Maximum in {preview.system}"
      help="The file does not say what its marks are out of."
      min="0"
      value={options.outOf ?? ''}
      onchange={({ currentTarget: { valueAsNumber } }) =>
        onchange({ outOf: valueAsNumber > 0 ? valueAsNumber : undefined })}
    />
  {/if}
  {#if parts > 1}
    <Select label="Points to send" value={source} choices={sources} onchange={(source) => onchange({ source })} />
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
  <Notice>
    This assignment has a scale. Give the fewest points, out of {ourMaxima[0] || preview.bonusMaximum}, that earn each
    word.
  </Notice>
  <div class="fields">
    {#each preview.scale as word (word)}
      <NumberField label={word} min="0" onchange={(event) => setThreshold(word, event.currentTarget.valueAsNumber)} />
    {/each}
  </div>
{:else if preview.maximaDiffer && theirMaximum !== null}
  <MaximaChoice
    system={preview.system}
    ours={ourMaxima}
    bonus={preview.bonusMaximum}
    theirs={theirMaximum}
    rescale={options.rescale}
    onchange={(rescale) => onchange({ rescale })}
  >
    {#if isPart}
      <p>This is one question of {parts}. If these marks are for the whole quiz, neither is right: send the total.</p>
    {:else if ourMaxima[0] < theirMaximum && assignment.questions.some(({ bonus, voided }) => bonus || voided === 'dropped')}
      <p>Your maximum leaves out bonus and voided questions. Change it in {preview.system} too, or choose here.</p>
    {:else if ourMaxima[0] < theirMaximum && summary.leftOut.some(({ counted }) => !counted)}
      <p>If {preview.system} counts a question that was left out, neither is right: tick it above.</p>
    {:else if ourMaxima[0] < theirMaximum}
      <p>
        If {preview.system} also counts questions that are not here, neither is right. Import the quiz’s answers again: questions
        that you leave out then keep their points.
      </p>
    {/if}
  </MaximaChoice>
{/if}

{#if preview.waitsFor === null}
  <div>
    <label class="check">
      <input
        type="checkbox"
        checked={options.keepExisting}
        onchange={(event) => onchange({ keepExisting: event.currentTarget.checked })}
      />
      Keep marks that are already in the file
    </label>
  </div>
{/if}

<style>
  .fields:not(:has(*)) {
    display: none;
  }
</style>
