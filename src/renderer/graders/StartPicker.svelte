<script lang="ts">
  import { untrack } from 'svelte';
  import type { GraderChoices, GraderStart } from '../../api/types';
  import InputField from '../components/InputField.svelte';
  import Select from '../components/Select.svelte';
  import { workspace } from '../shared/workspace.svelte';
  import { describeGrader, READY_SMALL } from './graders';

  let { bases, start = $bindable() }: { bases: GraderChoices['bases']; start: GraderStart } = $props();

  const OTHER = {
    value: 'other',
    label: 'Another model…',
    help: 'Any BERT, RoBERTa or DeBERTa-v3 model.',
    start: { base: '' },
  };
  const keyOf = (start: GraderStart): string => ('base' in start ? `base ${start.base}` : start.graderId);

  const choices = $derived(
    [
      ...workspace.graders
        .filter(({ method }) => method)
        .toSorted((a, b) => Number(b.id === READY_SMALL) - Number(a.id === READY_SMALL))
        .map((grader) => ({
          label: grader.name,
          help:
            grader.id === READY_SMALL
              ? 'It can already mark, so it needs the fewest marks of yours. The other ready graders cannot be trained.'
              : describeGrader(grader),
          start: { graderId: grader.id },
        })),
      ...bases.map(({ name, title, description }) => ({ label: title, help: description, start: { base: name } })),
    ].map((choice) => ({ ...choice, value: keyOf(choice.start) })),
  );

  // Not derived from `start`: typing the name of a listed base must not close the text box.
  let chosen = $state(untrack(() => (choices.find(({ value }) => value === keyOf(start)) ?? OTHER).value));
  const choice = $derived(choices.find(({ value }) => value === chosen) ?? OTHER);

  function choose(value: string): void {
    chosen = value;
    start = choice.start;
  }
</script>

<Select label="Start from" help={choice.help} value={chosen} choices={[...choices, OTHER]} onchange={choose} />
{#if choice === OTHER}
  <InputField
    label="Model"
    help="Its name on Hugging Face, or the full path of its folder."
    spellcheck="false"
    bind:value={() => ('base' in start ? start.base : ''), (base) => (start = { base })}
  />
{/if}
