<!-- The questions of an import that the workspace has met before, and what each would bring. -->
<script lang="ts">
  import type { PlannedReuse, QuestionDetails } from '../../api/types';
  import { countOf } from '../../common/wording';
  import { titleOf } from '../classes/wording';
  import Button from '../components/Button.svelte';
  import Card from '../components/Card.svelte';
  import SetupList from './SetupList.svelte';
  import { namesOfParts } from './wording';

  interface Props {
    questions: { details: QuestionDetails; reuse: PlannedReuse | null }[];
    /** By position in the files. */
    onchange: (isTaken: Record<number, boolean>) => void;
  }

  let { questions, onchange }: Props = $props();

  const known = $derived(
    questions.flatMap(({ details, reuse }, position) => (reuse ? { details, reuse, position } : [])),
  );
  const declineAll = (): void => onchange(Object.fromEntries(known.map(({ position }) => [position, false])));
</script>

{#if known.length > 0}
  <Card
    title="Set up before"
    description="A ticked question arrives as you last set it up, as a copy. Untick one that is really another question."
  >
    {#snippet actions()}
      <Button size="small" variant="quiet" onclick={declineAll}>Untick all</Button>
    {/snippet}
    {#each known as { details, reuse, position } (position)}
      <div>
        <label class="check">
          <input
            type="checkbox"
            checked={reuse.isTaken}
            onchange={(event) => onchange({ [position]: event.currentTarget.checked })}
          />
          <span class="wraps">{titleOf(details)}</span>
        </label>
        <div class="about small">
          {#if reuse.doubt === 'clash'}
            <p class="doubt">
              The files differ in its {namesOfParts(reuse.fromFiles)}, so it may be another question. Tick it to use the
              earlier set-up instead.
            </p>
          {:else if reuse.doubt === 'unseen'}
            <p class="doubt">It refers to something outside its wording. Tick it if that is the same as before.</p>
          {:else if Object.keys(reuse.fromFiles).length > 0}
            <p class="muted">It keeps this import’s {namesOfParts(reuse.fromFiles)}.</p>
          {/if}
          <details open={reuse.doubt !== null}>
            <summary class="muted">
              From “{reuse.assignmentName}” in {reuse.className}: {namesOfParts(reuse.offered)}.
              {#if reuse.markCount > 0}It learns from your marks on {countOf(reuse.markCount, 'answer')}.{/if}
            </summary>
            <SetupList words={reuse.offered} />
            {#if Object.keys(reuse.fromFiles).length > 0}
              <p class="muted">In this import:</p>
              <SetupList words={reuse.fromFiles} />
            {/if}
          </details>
        </div>
      </div>
    {/each}
  </Card>
{/if}

<style>
  .about {
    padding-left: 1.5rem;
    overflow-wrap: anywhere;
  }
  .doubt {
    color: var(--warning);
  }
  summary {
    display: list-item;
    list-style: revert;
    cursor: pointer;
  }
</style>
