<script lang="ts">
  import InputField from '../components/InputField.svelte';
  import Select from '../components/Select.svelte';
  import type { Choice } from '../shared/choices';
  import type { DomainChoice } from './domain-choice';

  let { domain = $bindable() }: { domain: DomainChoice } = $props();

  const TASKS: Choice<DomainChoice['predict']>[] = [
    { value: undefined, label: 'The three marks' },
    { value: 'labels', label: "The file's own labels" },
    { value: 'semeval-2way', label: 'SemEval, 2-way' },
    { value: 'semeval-3way', label: 'SemEval, 3-way' },
    { value: 'semeval-5way', label: 'SemEval, 5-way' },
    { value: 'score', label: 'A score' },
  ];
  const KAPPA = { value: 'weightedKappa', label: 'Quadratic weighted kappa' } as const;

  const measures: Choice<DomainChoice['measure']>[] = $derived(
    domain.predict === 'score'
      ? [{ value: undefined, label: 'RMSE' }, { value: 'pearson', label: "Pearson's r" }, KAPPA]
      : [
          { value: undefined, label: 'Macro-F1' },
          { value: 'weightedF1', label: 'Weighted F1' },
          { value: 'accuracy', label: 'Accuracy' },
          ...(domain.predict ? [] : [KAPPA]),
        ],
  );

  function chooseTask(predict: DomainChoice['predict']): void {
    domain.predict = predict;
    if (!measures.some(({ value }) => value === domain.measure)) domain.measure = undefined;
  }
</script>

<Select label="Predict" value={domain.predict} choices={TASKS} onchange={chooseTask} />
<Select
  label="Measure"
  help="The others are reported too."
  value={domain.measure}
  choices={measures}
  onchange={(measure) => (domain.measure = measure)}
/>
{#if domain.predict === 'score'}
  <InputField
    label="Scale"
    help="Such as 0, 5.{domain.answers ? ' Leave it empty for that of the training answers.' : ''}"
    spellcheck="false"
    bind:value={domain.scale}
  />
{/if}
{#if domain.predict}
  <InputField
    label="Merge labels"
    help="Such as vague=wrong. With absent= those answers are left out."
    spellcheck="false"
    bind:value={domain.merge}
  />
{/if}
