<script lang="ts">
  import { Trash2 } from '@lucide/svelte';
  import { SvelteMap } from 'svelte/reactivity';
  import type { ErasureOutcome, ErasurePlan, Mention, Trace } from '../../api/types';
  import { countOf } from '../../common/wording';
  import Badge from '../components/Badge.svelte';
  import Button from '../components/Button.svelte';
  import Loaded from '../components/Loaded.svelte';
  import Notice from '../components/Notice.svelte';
  import ProgressBar from '../components/ProgressBar.svelte';
  import { api } from '../connection';
  import { Query } from '../shared/query.svelte';
  import { StoppableWork } from '../shared/stoppable-work.svelte';
  import { showToast } from '../shared/toasts.svelte';
  import { workspace } from '../shared/workspace.svelte';
  import CheckGroup from './CheckGroup.svelte';
  import ErasureDialog from './ErasureDialog.svelte';
  import MentionList from './MentionList.svelte';
  import PacksWithThem from './PacksWithThem.svelte';
  import { TRACE_WORDS } from './wording';

  interface Props {
    classId: string;
    /** Without it, the whole class. */
    studentId?: number;
    name: string;
    ondone: (packs: ErasurePlan['packs']) => void;
  }

  let { classId, studentId, name, ondone }: Props = $props();

  const query = new Query((signal) => api.privacy.planErasure({ classId, studentId }, { signal }));
  /** The teacher's ticks, which are kept when the search is run again. */
  const ticks = new SvelteMap<string, boolean>();

  let asking = $state(false);
  let hasChanged = $state(false);
  const deleting = new StoppableWork();

  const kind = $derived(studentId === undefined ? 'class' : 'student');
  const keyOf = ({ kind, id }: Trace): string => `${kind} ${id}`;
  // A backup that cannot be read is of no other use.
  const isTicked = (trace: Trace): boolean => ticks.get(keyOf(trace)) ?? trace.kind === 'backup';
  const also = $derived(query.value?.traces.filter(isTicked) ?? []);

  const isMasked = ({ id, isLikely }: Mention): boolean => ticks.get(id) ?? isLikely;
  const masked = $derived(query.value?.mentions.filter(isMasked) ?? []);
  const mask = (mentions: Mention[], wanted: boolean): void => mentions.forEach(({ id }) => ticks.set(id, wanted));

  async function erase({ revision, packs }: ErasurePlan): Promise<void> {
    let outcome: ErasureOutcome | undefined;
    try {
      const choices = { revision, also, masked: masked.map(({ id }) => id) };
      const replies = await api.privacy.erase({ classId, studentId, ...choices });
      await deleting.follow(replies, (result) => (outcome = result));
    } finally {
      if (outcome !== 'deleted') query.retry();
      await workspace.load();
    }
    hasChanged = outcome === 'changed';
    if (outcome !== 'deleted') return;
    showToast({ tone: 'good', message: `The ${kind} has been deleted for good.` });
    ondone(packs);
  }
</script>

<Loaded {query} waiting="Searching the workspace…">
  {#snippet children(plan)}
    {const { answers, marks, mentions, traces, backups, otherCopies } = $derived(plan)}
    <p>
      This deletes <strong><bdi>{name}</bdi></strong>
      {kind === 'class' ? 'and its students and assignments' : 'from this class'}, with {countOf(answers, 'answer')} and
      {countOf(marks, 'mark')}{backups > 0 ? `, here and in ${countOf(backups, 'backup')}` : ''}. Uploaded or pasted
      files, and any import that you have not yet stored, are discarded too.
    </p>
    <MentionList
      title="These name or quote them, and are masked. Untick any that means someone else."
      mentions={mentions.filter(({ isLikely }) => isLikely)}
      {isMasked}
      onchange={mask}
    />
    <MentionList
      title="These seem to mean something else, and are kept. Tick any that means them."
      mentions={mentions.filter(({ isLikely }) => !isLikely)}
      {isMasked}
      onchange={mask}
    />
    {#if traces.length === 0}
      <p>No data set, run, study, set of marked answers, grader or unfinished job was found to hold their data.</p>
    {:else}
      <CheckGroup title="These hold their data too. Tick what should go, with all that it holds of others.">
        {#snippet actions()}
          <Button size="small" onclick={() => traces.forEach((trace) => ticks.set(keyOf(trace), true))}>
            Tick all
          </Button>
        {/snippet}
        {#each traces as trace (keyOf(trace))}
          <label class="check">
            <input
              type="checkbox"
              checked={isTicked(trace)}
              onchange={({ currentTarget }) => ticks.set(keyOf(trace), currentTarget.checked)}
            />
            <span>
              <strong>{trace.name}</strong>
              <Badge>{TRACE_WORDS[trace.kind]}</Badge>
              <span class="muted small">{trace.reason}</span>
            </span>
          </label>
        {/each}
      </CheckGroup>
    {/if}
    <PacksWithThem packs={plan.packs} title="Their work was handed out in these marking packs" />
    <Notice title="Beyond Tracemark’s reach">
      The files that you imported or exported keep their data until you delete them yourself, and importing one again
      brings its students back. A student who is in another class too stays there.
    </Notice>
    {#if otherCopies > 0}
      <Notice tone="warning">
        Another copy of Tracemark has this workspace open. Close it, so that its memory and uploads go too.
      </Notice>
    {/if}
    {#if hasChanged}
      <Notice tone="danger" title="The {kind} has not been deleted yet">
        What holds their data changed while you were deciding, as when a grader finishes training. Check the lists
        above, and delete again.
      </Notice>
    {/if}
    {#if deleting.fraction !== undefined}
      <ProgressBar fraction={deleting.fraction || null} label="Deleting" />
    {:else}
      <div class="row">
        <Button variant="danger" icon={Trash2} disabled={query.loading} onclick={() => (asking = true)}>
          Delete for good…
        </Button>
      </div>
    {/if}
    {#if asking}
      <ErasureDialog
        {kind}
        {name}
        {plan}
        {also}
        {masked}
        onconfirm={() => deleting.run(() => erase(plan))}
        onclose={() => (asking = false)}
      />
    {/if}
  {/snippet}
</Loaded>
