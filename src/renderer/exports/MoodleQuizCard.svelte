<script lang="ts">
  import { Download } from '@lucide/svelte';
  import type { ExportSummary, FileChoice, MoodleIdentifier } from '../../api/types';
  import { countOf } from '../../common/wording';
  import Button from '../components/Button.svelte';
  import Card from '../components/Card.svelte';
  import InputField from '../components/InputField.svelte';
  import Select from '../components/Select.svelte';
  import type { Choice } from '../shared/choices';
  import MaximaChoice from './MaximaChoice.svelte';

  let { summary, save }: { summary: ExportSummary; save: (choice: FileChoice) => Promise<void> } = $props();

  const IDENTIFIERS: Choice<MoodleIdentifier>[] = [
    { value: 'email', label: 'Email address' },
    { value: 'number', label: 'ID number' },
    { value: 'login', label: 'Username' },
  ];

  let chosen = $state<MoodleIdentifier>();
  let typed = $state<number | null>(null);
  let scaling = $state.raw<{ forMaxima: string; rescale: boolean }>();

  const found = $derived(summary.foundInMoodle);
  const identifier = $derived(chosen ?? IDENTIFIERS.toSorted((a, b) => found[b.value] - found[a.value])[0].value);
  const outOf = $derived(typed && typed > 0 ? typed : undefined);
  const maximaDiffer = $derived(summary.maxima.some((maximum) => maximum !== outOf));
  // Whether to scale is asked afresh whenever either maximum changes.
  const maxima = $derived(`${summary.maxima} ${outOf}`);
  const rescale = $derived(scaling?.forMaxima === maxima ? scaling.rescale : undefined);
</script>

<Card title="Moodle quiz" description="A quiz has no worksheet. Its totals go in through Grades, Import, CSV file.">
  <div class="fields">
    <Select label="Find students by" value={identifier} choices={IDENTIFIERS} onchange={(to) => (chosen = to)} />
    <InputField label="Maximum grade in Moodle" type="number" min="0" step="any" bind:value={typed} />
  </div>
  {#if outOf && maximaDiffer}
    <MaximaChoice
      system="Moodle"
      ours={summary.maxima}
      bonus={summary.bonusMaximum}
      theirs={outOf}
      {rescale}
      onchange={(rescale) => (scaling = { forMaxima: maxima, rescale })}
    >
      {#if summary.assignment.questions.some(({ bonus, voided }) => bonus || voided === 'dropped')}
        <p>Your maximum leaves out bonus and voided questions.</p>
      {/if}
      <p>If the quiz has questions that are not here, neither is right: import all its responses first.</p>
    </MaximaChoice>
  {/if}
  {#if found[identifier] < summary.standings.marked}
    <p class="small">
      This leaves out {countOf(summary.standings.marked - found[identifier], 'student')} for whom it is missing or shared.
      Importing a roster adds identifiers.
    </p>
  {/if}
  {#if summary.aboveMaximum > 0}
    <p class="small">
      Your marks put {countOf(summary.aboveMaximum, 'student')} above the maximum. Moodle takes no more than its maximum grade,
      so a higher total is sent as that.
    </p>
  {/if}
  {#if summary.standings.excused > 0}
    <p class="small">
      This leaves out {countOf(summary.standings.excused, 'excused student')}. Tick Excluded on their grade in Moodle.
    </p>
  {/if}
  <div class="row">
    <Button
      icon={Download}
      disabled={found[identifier] === 0 || !outOf || (maximaDiffer && rescale === undefined)}
      onclick={() => save({ kind: 'moodle-import', identifier, outOf, rescale })}
    >
      Totals for Moodle
    </Button>
  </div>
</Card>
