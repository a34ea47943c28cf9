<script lang="ts">
  import { Lightbulb, Plus, X } from '@lucide/svelte';
  import { tick } from 'svelte';
  import Button from '../components/Button.svelte';
  import Card from '../components/Card.svelte';
  import Field from '../components/Field.svelte';
  import Notice from '../components/Notice.svelte';
  import Spinner from '../components/Spinner.svelte';
  import { api } from '../connection';
  import { afterTyping } from '../shared/pause';
  import { Query } from '../shared/query.svelte';
  import { workspace } from '../shared/workspace.svelte';
  import { fillInExample, newAnswer, trial } from './trial.svelte';
  import TrialRow from './TrialRow.svelte';

  let panel: HTMLElement;
  let textsLastAsked = '';

  const graderId = $derived(workspace.currentGrader?.id);
  const references = $derived(trial.references.filter((text) => text.trim()));
  const written = $derived(trial.answers.filter(({ text }) => text.trim()));
  const isEmpty = $derived(!trial.question && references.length + written.length === 0);

  const result = new Query(async (signal) => {
    if (!graderId || references.length === 0 || written.length === 0) return undefined;
    const keys = written.map(({ key }) => key);
    const input = { question: trial.question, references, answers: written.map(({ text, mark }) => ({ text, mark })) };
    const texts = JSON.stringify([input.question, references, written.map(({ text }) => text)]);
    // Only typing waits for a pause. A new mark is sent at once.
    if (texts !== textsLastAsked) await afterTyping(signal);
    textsLastAsked = texts;
    return { keys, ...(await api.graders.suggest(input, { signal })) };
  });

  async function add(list: 'references' | 'answers'): Promise<void> {
    if (list === 'answers') trial.answers.push(newAnswer());
    else trial.references.push('');
    await tick();
    [...panel.querySelectorAll<HTMLElement>(`.${list} textarea`)].at(-1)?.focus();
  }
</script>

<Card
  title="Try it"
  description="Mark one answer, and the suggestions for the others follow you. Nothing here is stored."
>
  {#snippet actions()}
    {#if isEmpty}<Button size="small" icon={Lightbulb} onclick={fillInExample}>Fill in an example</Button>{/if}
  {/snippet}

  <div class="stack" bind:this={panel}>
    <div class="columns">
      <Field label="Question">
        {#snippet children(control)}<textarea {...control} dir="auto" rows="1" bind:value={trial.question}
          ></textarea>{/snippet}
      </Field>
      <div class="references stack">
        {#each trial.references.keys() as index (index)}
          <Field label={index === 0 ? 'Reference' : `Reference ${index + 1}`}>
            {#snippet aside()}
              {#if index === 0}<button class="link tiny" onclick={() => add('references')}>Add another</button>{/if}
            {/snippet}
            {#snippet children(control)}
              <div class="removable">
                <textarea
                  {...control}
                  dir="auto"
                  rows="1"
                  placeholder="An answer that earns full marks"
                  bind:value={trial.references[index]}></textarea>
                {#if trial.references.length > 1}
                  <Button
                    variant="quiet"
                    icon={X}
                    label="Remove reference {index + 1}"
                    onclick={() => trial.references.splice(index, 1)}
                  />
                {/if}
              </div>
            {/snippet}
          </Field>
        {/each}
      </div>
    </div>

    <ol class="answers" aria-label="Answers">
      {#each trial.answers as answer, index (answer.key)}
        {const resultIndex = $derived(result.value?.keys.indexOf(answer.key) ?? -1)}
        <TrialRow
          bind:answer={trial.answers[index]}
          number={index + 1}
          suggestion={result.value?.suggestions[resultIndex]}
          unreadable={result.value?.unreadable[resultIndex]}
          onremove={trial.answers.length > 1 ? () => trial.answers.splice(index, 1) : undefined}
        />
      {/each}
    </ol>

    {#if result.error}
      <Notice tone="danger" title="No marks could be suggested">
        {result.error}
        {#snippet actions()}<Button size="small" onclick={result.retry}>Try again</Button>{/snippet}
      </Notice>
    {:else if result.value?.languageWarning}
      <Notice tone="warning">{result.value.languageWarning}</Notice>
    {/if}

    <div class="row apart">
      <Button size="small" icon={Plus} onclick={() => add('answers')}>Add an answer</Button>
      <p class="row muted small" role="status" aria-busy={result.loading}>
        {#if result.loading && result.value?.grader.id !== graderId}
          <Spinner />Reading the answers…
        {:else if result.value}
          Suggested by: {result.value.grader.name}
        {:else if !result.error}
          Suggestions appear once there is a reference and an answer.
        {/if}
      </p>
    </div>
  </div>
</Card>

<style>
  .references {
    gap: 0.5rem;
  }
  ol {
    display: grid;
    gap: 0.5rem;
  }
</style>
