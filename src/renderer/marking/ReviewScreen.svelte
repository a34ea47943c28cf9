<script lang="ts">
  import { untrack } from 'svelte';
  import Loaded from '../components/Loaded.svelte';
  import { Reasons } from '../scripts/reasons.svelte';
  import { Query } from '../shared/query.svelte';
  import { Review } from './review.svelte';
  import Workbench from './Workbench.svelte';

  let props: { assignmentId: string; questionId?: number; section?: string; answerId?: number; flagged?: true } =
    $props();

  // The route follows the open question, which must not start the review again.
  const assignmentId = $derived(props.assignmentId);
  const query = new Query(async (signal) => {
    const start = untrack(() => ({ ...props }));
    const [review, reasons] = await Promise.all([
      Review.start({ ...start, assignmentId }, signal),
      Reasons.load(assignmentId),
    ]);
    return Object.assign(review, { reasons });
  });
</script>

<Loaded {query} waiting="Opening the answers…">
  {#snippet children(review)}{#key review}<Workbench {review} />{/key}{/snippet}
</Loaded>
