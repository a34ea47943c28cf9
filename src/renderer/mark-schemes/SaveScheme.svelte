<!-- Shows all that an assignment's mark scheme would hold, and saves what is ticked. -->
<script lang="ts">
  import { Download } from '@lucide/svelte';
  import type { SchemePart } from '../../api/types';
  import { countOf } from '../../common/wording';
  import Badge from '../components/Badge.svelte';
  import Button from '../components/Button.svelte';
  import Dialog from '../components/Dialog.svelte';
  import Loaded from '../components/Loaded.svelte';
  import Notice from '../components/Notice.svelte';
  import { api } from '../connection';
  import { Query } from '../shared/query.svelte';
  import { saveFile } from '../shared/save';
  import { attempt } from '../shared/toasts.svelte';
  import { PART_NAMES, partsIn } from './wording';

  let { assignmentId, onclose }: { assignmentId: string; onclose: () => void } = $props();

  const KINDS: Record<SchemePart['kind'], string> = {
    wording: 'Question',
    reference: 'Reference',
    rubric: 'Rubric',
    'deduction-comment': 'On a deduction',
    skill: 'Skill',
    comment: 'Comment',
  };
  const CONCERNS = { answer: 'May be a student’s words', name: 'May name someone' };

  const contents = new Query((signal) => api.markSchemes.contents({ assignmentId }, { signal }));
  const chosen = $state<Record<string, boolean | undefined>>({});
  const isKept = ({ id, concern }: SchemePart): boolean => chosen[id] ?? concern === null;

  /** A part goes only with its question, and a deduction's comment only with the rubric. */
  const canBeKept = ({ kind }: SchemePart, parts: SchemePart[]): boolean =>
    parts
      .filter((other) => other.kind !== kind)
      .every(
        (other) =>
          isKept(other) || !(other.kind === 'wording' || (other.kind === 'rubric' && kind === 'deduction-comment')),
      );

  async function save(parts: SchemePart[]): Promise<void> {
    const file = await api.markSchemes.file({ assignmentId, partIds: parts.filter(isKept).map(({ id }) => id) });
    saveFile(file.name, file);
    onclose();
  }
</script>

<Dialog title="Save the mark scheme" {onclose}>
  <Loaded query={contents} waiting="Looking for names and students’ words…">
    {#snippet children(questions)}
      {const all = $derived(questions.flatMap(({ parts }) => parts))}
      {const concernCount = $derived(all.filter(({ concern }) => concern).length)}
      <div class="beside apart">
        <p class="muted">The file holds what is ticked below. It has no roster, answers or marks.</p>
        <Button variant="primary" icon={Download} onclick={() => attempt(() => save(all))}>Save the file</Button>
      </div>
      {#if concernCount > 0}
        <Notice tone="warning">
          {countOf(concernCount, 'part starts', 'parts start')} unticked, for a name or a student’s own words. Tick any that
          you know to be yours.
        </Notice>
      {/if}
      {#each questions as { settings, parts }, place (place)}
        <div role="group" aria-label="Question {place + 1}" class="question">
          {#each parts as part (part.id)}
            <label class={['check', part.kind !== 'wording' && 'small']}>
              <input
                type="checkbox"
                checked={isKept(part) && canBeKept(part, parts)}
                disabled={!canBeKept(part, parts)}
                onchange={(event) => (chosen[part.id] = event.currentTarget.checked)}
              />
              <span class="kind muted">{KINDS[part.kind]} {part.kind === 'wording' ? place + 1 : ''}</span>
              <span class="texts">
                {#each part.texts as text, line (line)}<span>{text}</span>{/each}
                {#if part.kind === 'wording'}
                  <span class="muted small">
                    {partsIn(settings)
                      .map((name) => `${PART_NAMES[name]}: ${settings[name]}`)
                      .join(' · ')}
                  </span>
                {/if}
              </span>
              {#if part.concern}<Badge tone="warning">{CONCERNS[part.concern]}</Badge>{/if}
            </label>
          {/each}
        </div>
      {/each}
    {/snippet}
  </Loaded>
</Dialog>

<style>
  .question {
    display: grid;
    gap: 0.5rem;
    padding-top: 0.75rem;
    border-top: 1px solid var(--line);
  }
  .check {
    display: flex;
    align-items: start;
    min-height: 0;
  }
  input {
    margin-top: 0.15rem;
  }
  .kind {
    flex: 0 0 6.5rem;
  }
  .texts {
    display: grid;
    flex: 1;
  }
</style>
