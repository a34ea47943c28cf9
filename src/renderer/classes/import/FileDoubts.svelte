<script lang="ts">
  import type { FileDoubt } from '../../../api/types';
  import { countOf } from '../../../common/wording';
  import Button from '../../components/Button.svelte';
  import Card from '../../components/Card.svelte';
  import Select from '../../components/Select.svelte';
  import type { Choice } from '../../shared/choices';
  import { explainDoubt } from '../wording';
  import type { ClassImport } from './class-import.svelte';

  let { work }: { work: ClassImport } = $props();

  const doubts = $derived(work.opened.value?.doubts ?? []);

  function choicesFor({ candidates }: FileDoubt): Choice<number | 'new' | undefined>[] {
    return [
      { value: undefined, label: 'Choose…', disabled: true },
      ...candidates.map(({ position, name }) => ({ value: position, label: name })),
      { value: 'new', label: 'Someone else' },
    ];
  }

  const restDiffer = (): void =>
    work.settle(Object.fromEntries(work.openFileDoubts.map(({ position }) => [position, 'new'])));
  const restAgree = (): void =>
    work.settle(
      Object.fromEntries(work.openFileDoubts.map(({ position, candidates }) => [position, candidates[0].position])),
    );
</script>

{#if doubts.length > 0}
  <Card
    title="Are these the same students?"
    description={work.openFileDoubts.length > 0
      ? `${countOf(work.openFileDoubts.length, 'student')} may also be in other rows of the files. Choose before you import.`
      : 'All are decided.'}
  >
    {#snippet actions()}
      {#if work.openFileDoubts.length > 1}
        {#if work.openFileDoubts.every(({ candidates }) => candidates.length === 1)}
          <Button size="small" onclick={restAgree}>The rest are the same</Button>
        {/if}
        <Button size="small" onclick={restDiffer}>The rest are not</Button>
      {/if}
    {/snippet}
    <div class="fields">
      {#each doubts as doubt (doubt.position)}
        <Select
          label="{doubt.name} is"
          help={explainDoubt(
            doubt.reason,
            doubt.candidates.map(({ name }) => name),
          )}
          value={work.sameness[doubt.position]}
          choices={choicesFor(doubt)}
          onchange={(choice) => choice !== undefined && work.settle({ [doubt.position]: choice })}
        />
      {/each}
    </div>
  </Card>
{/if}
