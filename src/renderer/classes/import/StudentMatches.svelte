<script lang="ts">
  import { countOf } from '../../../common/wording';
  import Button from '../../components/Button.svelte';
  import Card from '../../components/Card.svelte';
  import Folded from '../../components/Folded.svelte';
  import Pager from '../../components/Pager.svelte';
  import Select from '../../components/Select.svelte';
  import type { Choice } from '../../shared/choices';
  import { explainDoubt } from '../wording';
  import type { ClassImport, ClassPreview } from './class-import.svelte';

  let { work, shown }: { work: ClassImport; shown: ClassPreview } = $props();

  type Match = number | 'new' | undefined;

  const PAGE_SIZE = 12;
  /** A longer list is no use in a menu. */
  const MOST_OFFERED = 500;

  const offsets = $state({ doubtful: 0, newcomers: 0 });

  const { students, knownNames } = $derived(shown);
  const { sections } = $derived(shown.sections);
  const isNewSection = $derived(sections.length > 0 && sections.every(({ isNew }) => isNew));
  const taken = $derived(new Set(students.map(({ id }) => id)));
  const free = $derived(
    Object.keys(knownNames)
      .map(Number)
      .filter((id) => !taken.has(id)),
  );
  const positions = $derived({
    doubtful: [...students.keys()].filter((position) => students[position].doubt),
    newcomers: [...students.keys()].filter(
      (position) => !students[position].doubt && (students[position].id === null || work.choices.students?.[position]),
    ),
  });

  function chosenFor(position: number): Match {
    const { id, doubt } = students[position];
    return doubt?.decided === false ? undefined : (id ?? 'new');
  }

  function choicesFor(position: number): Choice<Match>[] {
    const { id, doubt } = students[position];
    const offered = new Set([...(doubt?.candidates ?? []), id ?? [], ...free.slice(0, MOST_OFFERED)].flat());
    return [
      ...(doubt?.decided === false ? [{ value: undefined, label: 'Choose…', disabled: true }] : []),
      { value: 'new', label: 'A new student' },
      ...[...offered].map((value) => ({ value, label: knownNames[value], disabled: value !== id && taken.has(value) })),
    ];
  }

  function labelOf(position: number): string {
    const { name, identifier } = students[position];
    return name.includes(identifier) ? name : `${name} (${identifier})`;
  }

  function restAreNew(): void {
    const rest = positions.doubtful.filter((position) => !students[position].doubt?.decided);
    work.decide('students', Object.fromEntries(rest.map((position) => [position, 'new'])));
  }
</script>

{#snippet list(kind: keyof typeof offsets)}
  <div class="fields" style:--field-width="17rem">
    {#each positions[kind].slice(offsets[kind], offsets[kind] + PAGE_SIZE) as position (position)}
      {const { doubt } = $derived(students[position])}
      <Select
        label={labelOf(position)}
        help={doubt
          ? explainDoubt(
              doubt.reason,
              doubt.candidates.map((id) => knownNames[id]),
            )
          : undefined}
        value={chosenFor(position)}
        choices={choicesFor(position)}
        onchange={(choice) => choice && work.decide('students', { [position]: choice })}
      />
    {/each}
  </div>
  <Pager thing="student" total={positions[kind].length} size={PAGE_SIZE} bind:offset={offsets[kind]} />
{/snippet}

{#if positions.doubtful.length > 0}
  <Card
    title="Who are these students?"
    description={work.undecidedCount > 0
      ? `${countOf(work.undecidedCount, 'student')} may already be in the class. Choose before you import.`
      : 'All are decided.'}
  >
    {#snippet actions()}
      {#if work.undecidedCount > 1}<Button size="small" onclick={restAreNew}>The rest are new</Button>{/if}
    {/snippet}
    {@render list('doubtful')}
  </Card>
{/if}
{#if positions.newcomers.length > 0 && Object.keys(knownNames).length > 0}
  <Folded
    title="{isNewSection ? 'New to the class' : 'Not recognised'}: {countOf(positions.newcomers.length, 'student')}"
    description="Each joins the class, unless you say who they are."
  >
    {@render list('newcomers')}
  </Folded>
{/if}
