<script lang="ts">
  import { countOf } from '../../../common/wording';
  import Button from '../../components/Button.svelte';
  import Card from '../../components/Card.svelte';
  import Pager from '../../components/Pager.svelte';
  import { titleOf } from '../wording';
  import type { ClassImport, ClassPreview } from './class-import.svelte';

  let { work, shown }: { work: ClassImport; shown: ClassPreview } = $props();

  const PAGE_SIZE = 10;
  const KEEP_LABELS = { marked: 'Keep the marked answer', commented: 'Keep the answer that has comments' };
  const REPLACE_LABELS = {
    marked: 'Use the new text, and remove the mark and any comments',
    commented: 'Use the new text, and remove the comments',
    newer: 'Use the file’s text, which is older',
  };

  const WITHOUT_TEXT = {
    blank: 'Blank',
    paper: 'On paper',
    attachment: 'A picture or a file',
    'not-asked': 'Not asked this question',
  };

  let offset = $state(0);

  const hasLmsPoints = $derived(
    shown.questions.some(({ place, quiz, scores }) => (place === 'left-out' ? quiz.counted : scores.kept > 0)),
  );

  const wordFor = (words: Record<string, string>, key: string | null): string | undefined => words[key ?? ''];
  const replaceAll = (replace: boolean): void =>
    work.decide('replace', Object.fromEntries(shown.changes.map(({ answerId }) => [answerId, replace])));
</script>

<Card
  title="{countOf(shown.changes.length, 'answer has', 'answers have')} changed"
  description="An answer that you have marked stays as it is, with its mark, unless you choose the new text.{hasLmsPoints
    ? ' The LMS’s scores go with the attempt that you choose.'
    : ''}"
>
  {#snippet actions()}
    {#if shown.changes.length > 1}
      <Button size="small" onclick={() => replaceAll(false)}>Keep all</Button>
      <Button size="small" onclick={() => replaceAll(true)}>Use all new texts</Button>
    {/if}
  {/snippet}
  {#each shown.changes.slice(offset, offset + PAGE_SIZE) as { answerId, student, question, before, after, statuses, redrawn, guard, replace } (answerId)}
    <fieldset>
      <legend class="small truncate">
        <strong>{shown.students[student].name}</strong>
        <span class="muted">{titleOf(shown.questions[question].details)}</span>
      </legend>
      <div class="columns">
        {#each [false, true] as isNew (isNew)}
          <label>
            <input
              type="radio"
              name="answer-{answerId}"
              checked={replace === isNew}
              onchange={() => work.decide('replace', { [answerId]: isNew })}
            />
            <strong class="small">
              {isNew
                ? (wordFor(REPLACE_LABELS, guard) ?? 'Use the new text')
                : (wordFor(KEEP_LABELS, guard) ?? 'Keep the stored text')}
            </strong>
            <span class="text">
              {#if isNew ? after : before}{isNew ? after : before}{:else}<em class="muted">
                  {wordFor(WITHOUT_TEXT, statuses[isNew ? 'after' : 'before'])}
                </em>{/if}
            </span>
            {#if isNew && redrawn !== null}
              <span class="text muted small">
                This attempt drew another question: {titleOf(shown.questions[redrawn].details)}
              </span>
            {/if}
          </label>
        {/each}
      </div>
    </fieldset>
  {/each}
  <Pager thing="answer" total={shown.changes.length} size={PAGE_SIZE} bind:offset />
</Card>

<style>
  legend {
    max-width: 100%;
    padding: 0 0 0.3rem;
  }
  .columns {
    gap: 0.5rem;
  }
  label {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-content: start;
    align-items: center;
    gap: 0.15rem 0.5rem;
    padding: 0.6rem 0.75rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    cursor: pointer;
  }
  label:has(:checked) {
    border-color: var(--accent);
    background: var(--accent-soft);
  }
  .text {
    grid-column: 2;
    overflow-wrap: anywhere;
    white-space: pre-line;
  }
</style>
