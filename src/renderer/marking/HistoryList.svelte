<script lang="ts">
  import type { GivenMark, HistoryEntry } from '../../api/types';
  import { groupBy } from '../../common/group-by';
  import { countOf } from '../../common/wording';
  import Badge from '../components/Badge.svelte';
  import Loaded from '../components/Loaded.svelte';
  import Pager from '../components/Pager.svelte';
  import { api } from '../connection';
  import { dateTime } from '../shared/format';
  import { Query } from '../shared/query.svelte';
  import { textOrStatus } from '../shared/status-words';
  import type { Review } from './review.svelte';
  import type { Answer } from './sheet.svelte';
  import { describeAction, ORIGIN_WORDS, SOURCE_WORDS, whoGave } from './wording';

  let { review, onchoose }: { review: Review; onchoose: () => void } = $props();

  const PAGE_SIZE = 50;

  let offset = $state(0);

  const history = new Query(async () => {
    const { sheet } = review.open;
    await sheet.settled();
    return api.marks.history({ questionId: sheet.question.id });
  });

  const sourceOf = (given: GivenMark): string | undefined =>
    given.marker === undefined ? SOURCE_WORDS[given.origin] : `Marked by ${whoGave([given])}`;

  /** An import or a merge is no action here, but its marks are part of how the question came to be marked. */
  const imported = $derived.by(() => {
    const marks = review.open.sheet.everyAnswer.flatMap(({ marking: { given } }) => given ?? []);
    return [...groupBy(marks, sourceOf)].flatMap(([words, own]) =>
      words ? { words: `${words}: ${countOf(own.length, 'answer')}`, at: own[0].markedAt } : [],
    );
  });

  function describe({ kind, answerCount, verdict, origin, deductionCount }: HistoryEntry): string {
    if (kind !== 'mark' || !origin) return describeAction(kind, answerCount);
    const deductions = deductionCount > 0 ? ` with ${countOf(deductionCount, 'deduction')}` : '';
    // Selected answers may each have got another mark.
    if (origin === 'single' && answerCount > 1) return `${describeAction(kind, answerCount)} at once`;
    return `${describeAction(kind, answerCount, verdict)}${deductions}, ${ORIGIN_WORDS[origin]}`;
  }

  function choose(answer: Answer): void {
    review.run(() => review.show([answer.id]));
    onchoose();
  }
</script>

<Loaded query={history}>
  {#snippet children(entries)}
    <ol class="small">
      {#each entries.slice(offset, offset + PAGE_SIZE) as entry (entry.id)}
        {const answer = $derived(review.open.sheet.find([entry.answerId ?? 0]).at(0))}
        <li>
          <span>
            {describe(entry)}
            {#if entry.undone}<Badge>Undone</Badge>{/if}
          </span>
          {#if answer}
            <button class="link truncate" dir="auto" onclick={() => choose(answer)}>
              {answer.text || textOrStatus(answer)}
            </button>
          {/if}
          <time class="muted">{dateTime(entry.doneAt)}</time>
        </li>
      {:else}
        {#if imported.length === 0}<li class="muted">Nothing has been marked yet.</li>{/if}
      {/each}
      {#each offset + PAGE_SIZE >= entries.length ? imported : [] as { words, at } (words)}
        <li><span>{words}</span><time class="muted">{dateTime(at)}</time></li>
      {/each}
    </ol>
    <Pager thing="action" total={entries.length} size={PAGE_SIZE} bind:offset />
  {/snippet}
</Loaded>

<style>
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 1fr) auto;
    gap: 1rem;
    padding-block: 0.3rem;
    border-top: 1px solid var(--line);
  }
  time {
    grid-column: 3;
  }
</style>
