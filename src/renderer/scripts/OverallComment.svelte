<!-- Stored as it is typed, so that no way of leaving the screen can lose it. -->
<script module lang="ts">
  /** By script, what has been typed and is not yet stored. It outlasts the screen, in case the saving fails. */
  const unsaved: Record<string, string | undefined> = {};
</script>

<script lang="ts">
  import Card from '../components/Card.svelte';
  import { api } from '../connection';
  import { explainError } from '../shared/format';
  import { showToast } from '../shared/toasts.svelte';
  import type { OpenScript } from './open-script.svelte';

  let { script }: { script: OpenScript } = $props();

  // svelte-ignore state_referenced_locally
  const { ids } = script;
  const key = `${ids.assignmentId} ${ids.studentId}`;

  const stored = $derived(script.data.overallComment);
  let typed = $state(unsaved[key]);
  let isSaved = $state(false);
  let saving: Promise<void> | undefined;

  async function save(text: string): Promise<void> {
    typed = unsaved[key] = text;
    isSaved = false;
    try {
      await api.scripts.setOverallComment({ ...ids, text });
      if (unsaved[key] !== text) return;
      unsaved[key] = undefined;
      isSaved = true;
    } catch (error) {
      const message = `An overall comment was not saved. It stays in its box, to be tried again. ${explainError(error)}`;
      showToast({ tone: 'danger', message });
    }
  }

  /** From then on the box follows what is stored, which another tab may change. */
  async function leave(box: HTMLElement): Promise<void> {
    if (typed === undefined) return;
    const open = script;
    await saving;
    await open.change();
    if (unsaved[key] === undefined && document.activeElement !== box) typed = undefined;
  }

  if (unsaved[key] !== undefined) saving = save(unsaved[key]);
</script>

<Card title="Overall comment" description="The student sees it in their feedback, and in Moodle’s.">
  {#snippet actions()}<span class="muted small">{isSaved ? 'Saved' : ''}</span>{/snippet}
  <textarea
    aria-label="Overall comment"
    dir="auto"
    maxlength="5000"
    bind:value={() => typed ?? stored, (text) => (saving = save(text))}
    onblur={({ currentTarget }) => leave(currentTarget)}></textarea>
</Card>

<style>
  textarea {
    min-height: 5rem;
  }
</style>
