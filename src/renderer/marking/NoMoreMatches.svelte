<script lang="ts">
  import { ListChecks, SearchX } from '@lucide/svelte';
  import Button from '../components/Button.svelte';
  import EmptyState from '../components/EmptyState.svelte';
  import Key from './Key.svelte';
  import type { Review } from './review.svelte';

  let { review }: { review: Review } = $props();

  const { queue, inSection } = $derived(review.open);
  const isEmpty = $derived(queue.rows.length === 0);
</script>

<EmptyState
  icon={isEmpty ? SearchX : ListChecks}
  title={isEmpty ? `No answer${inSection} matches` : 'You have been through the answers that match'}
  text="The search and the filters stay on when you go to another question."
>
  <Button variant="primary" onclick={() => review.run((open) => open.showAll())}>
    Show all answers<Key name="Enter" />
  </Button>
</EmptyState>
