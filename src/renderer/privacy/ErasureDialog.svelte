<script lang="ts">
  import type { ErasurePlan, Mention, Trace } from '../../api/types';
  import { countOf } from '../../common/wording';
  import Dialog from '../components/Dialog.svelte';
  import { listOf } from '../shared/format';
  import { workspace } from '../shared/workspace.svelte';
  import { MENTION_WORDS, TRACE_WORDS } from './wording';

  interface Props {
    kind: 'student' | 'class';
    name: string;
    plan: ErasurePlan;
    also: Trace[];
    masked: Mention[];
    onconfirm: () => Promise<void>;
    onclose: () => void;
  }

  let { kind, name, plan, also, masked, onconfirm, onclose }: Props = $props();

  const staying = $derived(plan.traces.filter((trace) => !also.includes(trace)));
  const maskedCounts = $derived(
    Object.entries(MENTION_WORDS).flatMap(([each, [one, several]]) => {
      const count = masked.filter((mention) => mention.kind === each).length;
      return count > 0 ? countOf(count, one, several) : [];
    }),
  );
  const keptMentions = $derived(
    plan.mentions.filter((mention) => mention.isLikely && !masked.includes(mention)).length,
  );
</script>

{#snippet things(traces: Trace[])}
  {#each traces as trace (trace)}<li>{TRACE_WORDS[trace.kind]}: <bdi>{trace.name}</bdi></li>{/each}
{/snippet}

<Dialog title="Delete the {kind} “{name}” for good?" confirmLabel="Delete for good" destructive {onconfirm} {onclose}>
  <div>
    <h3>Deleted</h3>
    <ul aria-label="Deleted">
      <li>
        {kind === 'class' ? 'Class' : 'Student'}: <bdi>{name}</bdi>, with {countOf(plan.answers, 'answer')} and
        {countOf(plan.marks, 'mark')}
      </li>
      {@render things(also)}
    </ul>
  </div>
  {#if also.some(({ id }) => id === workspace.currentGrader?.id)}
    <p>“{workspace.currentGrader?.name}” is your current grader. A built-in one takes its place.</p>
  {/if}
  {#if maskedCounts.length > 0}<p>Their name or their words are taken out of {listOf(maskedCounts)}.</p>{/if}
  {#if staying.length + keptMentions + plan.packs.length > 0}
    <div>
      <h3>Kept, with their data</h3>
      <ul aria-label="Kept">
        {@render things(staying)}
        {#if plan.packs.length > 0}<li>{countOf(plan.packs.length, 'marking pack')} that you handed out</li>{/if}
        {#if keptMentions > 0}<li>{countOf(keptMentions, 'text')} that you unticked</li>{/if}
      </ul>
    </div>
  {/if}
  <p class="muted">
    They are taken out of the backups too, which keep your other work, and a new backup is made. This cannot be undone.
  </p>
</Dialog>

<style>
  ul {
    margin: 0.25rem 0 0;
    padding-left: 1.1rem;
    list-style: disc;
  }
</style>
