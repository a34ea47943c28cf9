<!-- Says what the feedback leaves out or cannot show, and lets the teacher send a held-back text as it is. -->
<script lang="ts">
  import type { HeldBackText, SheetWarnings } from '../../api/types';
  import { countOf } from '../../common/wording';
  import Notice from '../components/Notice.svelte';
  import { listOfNames } from '../exports/wording';

  let { warnings, released = $bindable() }: { warnings: SheetWarnings; released: string[] } = $props();

  const MOST_SHOWN = 10;
  const KINDS: Record<HeldBackText['kind'], string> = {
    reference: 'Reference',
    'key point': 'Key point',
    comment: 'Comment',
    'overall comment': 'Overall comment',
    reason: 'Reason for an adjustment',
    title: 'Title',
  };

  const { heldBack, missing } = $derived(warnings);
  const more = (all: unknown[]): string => (all.length > MOST_SHOWN ? ` and ${all.length - MOST_SHOWN} more` : '');

  function toggle(id: string): void {
    released = released.includes(id) ? released.filter((other) => other !== id) : [...released, id];
  }
</script>

{#if heldBack.length > 0}
  <Notice title="Held back: {countOf(heldBack.length, 'text')} that may have another student’s name or words">
    <p>Tick any that students may read as it is.</p>
    <div class="texts">
      {#each heldBack as { id, kind, text, instead, students } (id)}
        <label class="check">
          <input type="checkbox" checked={released.includes(id)} onchange={() => toggle(id)} />
          <span>
            <bdi>{text}</bdi>
            <span class="fate small">
              {KINDS[kind]}, for {countOf(students, 'student')}.
              {#if released.includes(id)}
                Shown as it is.
              {:else if instead === null}
                Left out.
              {:else}
                Shown as “<bdi>{instead}</bdi>”
              {/if}
            </span>
          </span>
        </label>
      {/each}
    </div>
  </Notice>
{/if}
{#if missing.codes.length > 0}
  <Notice tone="warning" title="No font has {countOf(missing.codes.length, 'character')}">
    A PDF shows a code in brackets in the place of each: {missing.codes.slice(0, MOST_SHOWN).join(', ')}{more(
      missing.codes,
    )}. This is so for {listOfNames(missing.students.slice(0, MOST_SHOWN))}{more(missing.students)}. The feedback sheets
    for printing use this computer’s own fonts.
  </Notice>
{/if}

<style>
  .texts {
    display: grid;
    gap: 0.375rem;
    max-height: 14rem;
    margin-top: 0.375rem;
    padding: 0.25rem;
    overflow-y: auto;
    overflow-wrap: anywhere;
  }
  .fate {
    display: block;
  }
</style>
