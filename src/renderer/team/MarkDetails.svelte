<!-- One person's mark: what it earns on the question as it is now, its ticks and its comments. -->
<script lang="ts">
  import { Check, Minus, X } from '@lucide/svelte';
  import type { ClassQuestion, GivenMark } from '../../api/types';
  import { scoreOf } from '../../classroom/points';
  import Badge from '../components/Badge.svelte';
  import MarkBadge from '../components/MarkBadge.svelte';
  import { ORIGIN_WORDS, outOf } from '../marking/wording';

  let { question, given, comments }: { question: ClassQuestion; given: GivenMark | null; comments: string[] } =
    $props();

  const LINES = {
    made: { icon: Check, label: 'Made' },
    missing: { icon: X, label: 'Missing' },
    deduction: { icon: Minus, label: 'Deduction' },
  };

  const { points, verdict, lines, lookAgain } = $derived(scoreOf(question, { status: 'answered', given }));
</script>

<div class="row">
  {#if given && verdict}
    <strong class="points">{outOf(points ?? 0, question.points)}</strong>
    <MarkBadge mark={verdict} />
    {#if given.origin !== 'single'}<span class="muted small">Marked {ORIGIN_WORDS[given.origin]}</span>{/if}
  {:else if lookAgain}
    <Badge tone="warning">Its ticks will need another look</Badge>
  {:else}
    <span class="muted">No mark</span>
  {/if}
</div>
{#each lines as { kind, text }, place (place)}
  {#if kind === 'made' || kind === 'missing' || kind === 'deduction'}
    {const { icon: Icon, label } = $derived(LINES[kind])}
    <p class={['line small', kind]}>
      <span class="icon"><Icon size={14} strokeWidth={3} /></span><span class="visually-hidden">{label}:</span>
      <span class="wraps" dir="auto">{text}</span>
    </p>
  {/if}
{/each}
{#each comments as comment, place (place)}<p class="small wraps" dir="auto"><q>{comment}</q></p>{/each}

<style>
  .points {
    font-size: 1.125rem;
  }
  .line {
    display: flex;
    gap: 0.4rem;
  }
  .icon {
    padding-top: 0.15rem;
    color: var(--danger);
  }
  .made .icon {
    color: var(--good);
  }
  .missing {
    color: var(--muted);
  }
</style>
