<script lang="ts">
  import type { QuestionOverview } from '../../api/types';
  import { countOf } from '../../common/wording';
  import Dialog from '../components/Dialog.svelte';
  import Loaded from '../components/Loaded.svelte';
  import Notice from '../components/Notice.svelte';
  import { api } from '../connection';
  import { Query } from '../shared/query.svelte';
  import { pointsIn, storedIn } from './wording';

  interface Props {
    question: QuestionOverview;
    number: number;
    ondeleted: () => void;
    onclose: () => void;
  }

  let { question, number, ondeleted, onclose }: Props = $props();

  const { id, points, counts, bonus, voided } = $derived(question);
  const { written, marks } = $derived(storedIn(counts));
  const effect = new Query(() => api.questions.deletionEffect({ id }));

  async function remove(): Promise<void> {
    await api.questions.delete({ id });
    ondeleted();
  }
</script>

<Dialog title="Delete question {number}?" confirmLabel="Delete" destructive onconfirm={remove} {onclose}>
  <p class="muted">
    This removes {countOf(written, 'written answer')} and {countOf(marks, 'mark')}. A backup is made first, which you
    can restore from Backups.
  </p>
  <Loaded query={effect}>
    {#snippet children({ staysInTotals, withoutTotal })}
      {#if staysInTotals}
        <p class="muted">
          The question is part of the quiz that you imported, so it stays in the totals, with that file’s points in
          place of your marks. When you export, you can say that it does not count.
          {#if bonus}It is then no longer a bonus, so the maximum rises by {pointsIn(points)}.{/if}
        </p>
      {:else if voided === 'dropped'}
        <p class="muted">The question is voided, so no total changes.</p>
      {:else}
        <p class="muted">
          Every total loses what it earned on this question{bonus
            ? ''
            : `, and the maximum falls by ${pointsIn(points)}`}.
        </p>
      {/if}
      {#if withoutTotal > 0}
        <Notice tone="warning">
          Those points are not known for {countOf(withoutTotal, 'student')}, who will have no total until you give them
          on the export screen.
        </Notice>
      {/if}
    {/snippet}
  </Loaded>
</Dialog>
