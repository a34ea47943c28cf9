<script lang="ts">
  import { Trash2 } from '@lucide/svelte';
  import type { Trace } from '../../api/types';
  import Badge from '../components/Badge.svelte';
  import Button from '../components/Button.svelte';
  import Dialog from '../components/Dialog.svelte';
  import Loaded from '../components/Loaded.svelte';
  import Notice from '../components/Notice.svelte';
  import ProgressBar from '../components/ProgressBar.svelte';
  import { api } from '../connection';
  import { countOf } from '../shared/format';
  import { Query } from '../shared/query.svelte';
  import { showToast } from '../shared/toasts.svelte';
  import { workspace } from '../shared/workspace.svelte';
  import { TRACE_WORDS } from './words';

  interface Props {
    classId: string;
    /** Without it, the whole class. */
    studentId?: number;
    name: string;
    ondone: () => void;
  }

  let { classId, studentId, name, ondone }: Props = $props();

  const query = new Query((signal) => api.privacy.planErasure({ classId, studentId }, { signal }));

  let asking = $state(false);
  let deleting = $state(false);

  const keyOf = ({ kind, id }: Trace): string => `${kind} ${id}`;
  const traces = $derived(query.value?.traces ?? []);
  // A backup would undo the deletion, and a new one takes its place.
  let ticked = $derived(traces.filter(({ kind }) => kind === 'backup').map(keyOf));
  const also = $derived(traces.filter((trace) => ticked.includes(keyOf(trace))));

  async function erase(): Promise<void> {
    deleting = true;
    try {
      await api.privacy.erase({ classId, studentId, also });
    } catch (error) {
      query.retry();
      throw error;
    } finally {
      await workspace.refresh();
      deleting = false;
    }
    showToast({
      tone: 'good',
      message: `The ${studentId === undefined ? 'class' : 'student'} has been deleted for good.`,
    });
    ondone();
  }
</script>

<Loaded {query} waiting="Searching the workspace…">
  {#snippet children({ answers, marks, otherCopies })}
    <p>
      This deletes <strong><bdi>{name}</bdi></strong>
      {studentId === undefined ? 'and its students and assignments' : 'from this class'}, with {countOf(
        answers,
        'answer',
      )} and
      {countOf(marks, 'mark')}. Uploaded or pasted files, and any import that you have not yet stored, are discarded
      too.
    </p>
    {#if traces.length === 0}
      <p>No backup, data set, run, set of marked answers, grader or unfinished job was found to hold their data.</p>
    {:else}
      <div role="group" aria-labelledby="traces">
        <div class="row">
          <h3 id="traces">These hold their data too. Tick what should go, with all that it holds of others.</h3>
          <Button size="small" onclick={() => (ticked = traces.map(keyOf))}>Tick all</Button>
        </div>
        {#each traces as trace (keyOf(trace))}
          <label class="check">
            <input type="checkbox" value={keyOf(trace)} bind:group={ticked} />
            <span>
              <strong>{trace.name}</strong>
              <Badge>{TRACE_WORDS[trace.kind]}</Badge>
              <span class="muted small">{trace.reason}</span>
            </span>
          </label>
        {/each}
      </div>
    {/if}
    <Notice title="Beyond Tracemark’s reach">
      The files that you imported or exported, and your own copies of this computer’s files, keep their data until you
      delete them yourself. A student who is in another class too stays there.
    </Notice>
    {#if otherCopies > 0}
      <Notice tone="warning">
        Another copy of Tracemark has this workspace open. Close it, so that its memory and uploads go too.
      </Notice>
    {/if}
    {#if deleting}
      <ProgressBar fraction={null} label="Deleting" />
    {:else}
      <div class="row">
        <Button variant="danger" icon={Trash2} onclick={() => (asking = true)}>Delete for good…</Button>
      </div>
    {/if}
  {/snippet}
</Loaded>

{#if asking}
  <Dialog
    title="Delete “{name}” for good?"
    confirmLabel="Delete for good"
    destructive
    onconfirm={erase}
    onclose={() => (asking = false)}
  >
    {#if also.length > 0}<p>Also deleted: {also.map((trace) => trace.name).join('; ')}.</p>{/if}
    {#if also.length < traces.length}
      <p>Their data stays in the {countOf(traces.length - also.length, 'place')} that you did not tick.</p>
    {/if}
    {#if also.some(({ kind }) => kind === 'backup')}<p>A new backup is made without them.</p>{/if}
    <p class="muted">This cannot be undone.</p>
  </Dialog>
{/if}

<style>
  h3 {
    flex: 1 1 16rem;
  }
  .check {
    display: flex;
    overflow-wrap: anywhere;
  }
</style>
