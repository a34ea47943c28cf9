<script lang="ts">
  import type { AnswerSetPreview, LabelChoice, Mark } from '../../api/types';
  import { countOf } from '../../common/wording';
  import { MARKS } from '../../grading/types';
  import Card from '../components/Card.svelte';
  import NumberField from '../components/NumberField.svelte';
  import Pager from '../components/Pager.svelte';
  import Select from '../components/Select.svelte';
  import { MARK_LOOKS } from '../shared/marks';
  import type { AnswerImportOptions } from './options';

  interface Props {
    preview: AnswerSetPreview;
    options: AnswerImportOptions;
    onchange: (changed: AnswerImportOptions) => void;
  }

  let { preview, options, onchange }: Props = $props();

  const PAGE_SIZE = 24;
  const CHOICES = [
    ...MARKS.map((value) => ({ value, label: MARK_LOOKS[value].label })),
    { value: null, label: 'Leave out' },
  ];
  const THRESHOLDS = [
    { key: 'correctFrom', label: 'Correct from', help: 'Scores of at least this are correct.' },
    { key: 'incorrectUpTo', label: 'Incorrect up to', help: 'Scores between the two are partial.' },
  ] as const;

  let wantedOffset = $state(0);

  // An order that ignores the marks, so that a label stays put when its mark is changed.
  const labels = $derived(
    preview.labels.toSorted((a, b) => Number(b.value) - Number(a.value) || a.value.localeCompare(b.value)),
  );
  const offset = $derived(wantedOffset < labels.length ? wantedOffset : 0);
  const hasScores = $derived(preview.thresholds !== null || THRESHOLDS.some(({ key }) => options[key] !== undefined));

  const markOf = ({ value, mark }: LabelChoice): Mark | null | undefined =>
    options.labels && Object.hasOwn(options.labels, value) ? options.labels[value] : mark;
</script>

<Card
  title="What each label means"
  description="A grader knows three marks. Check that each label or score gets the right one."
>
  {#snippet actions()}
    <Pager
      thing="label"
      total={labels.length}
      size={PAGE_SIZE}
      bind:offset={() => offset, (to) => (wantedOffset = to)}
    />
  {/snippet}
  {#if hasScores}
    <div class="fields">
      {#each THRESHOLDS as { key, label, help } (key)}
        <NumberField
          {label}
          {help}
          placeholder="Automatic"
          value={options[key] ?? preview.thresholds?.[key]}
          onchange={({ currentTarget }) =>
            onchange({ [key]: currentTarget.value === '' ? undefined : currentTarget.valueAsNumber })}
        />
      {/each}
    </div>
  {/if}
  <div class={['fields labels', { scores: hasScores }]} role="group" aria-label="Labels">
    {#each labels.slice(offset, offset + PAGE_SIZE) as label (label.value)}
      <Select
        label={label.value || 'No label'}
        help={label.count === undefined ? undefined : countOf(label.count, 'answer')}
        value={markOf(label)}
        choices={markOf(label) === undefined
          ? [{ value: undefined, label: options.keepLabels ? 'No mark' : 'Automatic' }, ...CHOICES]
          : CHOICES}
        onchange={(mark) => mark !== undefined && onchange({ labels: { ...options.labels, [label.value]: mark } })}
      />
    {/each}
  </div>
  {#if options.keepLabels || (preview.refusal && labels.some((label) => markOf(label) === undefined))}
    <label class="row">
      <input
        type="checkbox"
        checked={options.keepLabels}
        onchange={({ currentTarget }) => onchange({ keepLabels: currentTarget.checked || undefined })}
      />
      Keep labels that have no mark, for a study that predicts the file’s own labels
    </label>
  {/if}
</Card>

<style>
  .labels {
    row-gap: 0.75rem;
    overflow-wrap: anywhere;
  }
  .scores {
    grid-template-columns: repeat(auto-fill, minmax(7.5rem, 1fr));
  }
</style>
