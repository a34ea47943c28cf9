<script lang="ts">
  import type { Assignment, FileReport } from '../../api/types';
  import { countOf } from '../../common/wording';
  import Badge from '../components/Badge.svelte';
  import Button from '../components/Button.svelte';
  import Notice from '../components/Notice.svelte';
  import { dateTime, whole } from '../shared/format';
  import { explainDoubts, questionTitle } from './wording';

  let { assignment, file, path }: { assignment: Assignment; file: FileReport; path: string } = $props();

  const OUTCOMES = {
    new: { label: 'New', tone: 'good' },
    newer: { label: 'Newer', tone: 'good' },
    'merged-before': { label: 'Already merged', tone: 'neutral' },
    older: { label: 'Older', tone: 'neutral' },
    'other-assignment': { label: 'Another assignment', tone: 'warning' },
    unreadable: { label: 'Cannot be read', tone: 'danger' },
  } as const;
</script>

<div class="stack wraps">
  <div class="row">
    <strong><bdi>{file.name}</bdi></strong>
    <Badge tone={OUTCOMES[file.outcome].tone}>{OUTCOMES[file.outcome].label}</Badge>
    {#if file.outcome !== 'unreadable'}
      <span class="muted small">Sent by <bdi>{file.marker}</bdi>, {dateTime(file.sentAt)}</span>
    {/if}
  </div>
  {#if file.outcome === 'unreadable'}
    <p>{file.reason}</p>
  {:else if file.outcome === 'other-assignment'}
    <div class="row">
      <p>
        It is for “{file.assignmentName}” in “{file.className}”, so it is not merged here.
        {#if !file.isHere}This workspace does not have that assignment.{/if}
      </p>
      {#if file.isHere}
        <Button size="small" to={{ screen: 'team', assignmentId: file.assignmentId, paths: [path] }}>
          Merge it there
        </Button>
      {/if}
    </div>
  {:else if file.outcome === 'new' || file.outcome === 'newer'}
    <p>
      It marks {whole(file.marks)} of {countOf(file.answers, 'answer')}.
      {#if file.outcome === 'newer'}It takes the place of this pack’s earlier file.{/if}
      {#if file.withoutQuestion > 0}
        Left out: {countOf(file.withoutQuestion, 'mark')} on a question that has been deleted.
      {/if}
      {#if file.withoutStudent > 0}
        Left out: {countOf(file.withoutStudent, 'mark')} on the work of a student who has been deleted.
      {/if}
    </p>
    {#if file.held.length > 0}
      <Notice tone="warning" title="Some marks will be held back, for you to take or leave">
        {#each file.held as { questionId, doubts, count }, place (place)}
          <p>{questionTitle(assignment, questionId)}, {countOf(count, 'mark')}. {explainDoubts(doubts)}</p>
        {/each}
      </Notice>
    {/if}
  {:else}
    <p>
      {file.outcome === 'older' ? 'There is a later file from the same pack' : 'It has been merged before'}, so it
      changes nothing.
    </p>
  {/if}
</div>

<style>
  .stack {
    gap: 0.4rem;
  }
</style>
