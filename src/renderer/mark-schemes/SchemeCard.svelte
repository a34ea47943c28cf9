<script lang="ts">
  import { Share2 } from '@lucide/svelte';
  import Button from '../components/Button.svelte';
  import Card from '../components/Card.svelte';
  import SaveScheme from './SaveScheme.svelte';

  let { assignmentId }: { assignmentId: string } = $props();
  let isSaving = $state(false);
</script>

<Card
  title="Mark scheme"
  description="These questions’ kinds, references, rubrics, skills and comments, as a file for a colleague. To use one, drop it here or press Add a file."
  flush
>
  {#snippet actions()}
    <Button icon={Share2} onclick={() => (isSaving = true)}>Save the mark scheme</Button>
  {/snippet}
  {#if isSaving}<SaveScheme {assignmentId} onclose={() => (isSaving = false)} />{/if}
</Card>
