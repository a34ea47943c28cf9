<!-- The way to marking. While the offer of a ready grader is due, it comes before the first written question. -->
<script lang="ts">
  import { type ComponentProps, untrack } from 'svelte';
  import { isClosed } from '../../classroom/closed';
  import Button from '../components/Button.svelte';
  import Page from '../components/Page.svelte';
  import { api } from '../connection';
  import ReviewScreen from '../marking/ReviewScreen.svelte';
  import { parentRouteOf } from '../packs/parent-route';
  import { Query } from '../shared/query.svelte';
  import { workspace } from '../shared/workspace.svelte';
  import GraderOffer from './GraderOffer.svelte';
  import { answerOffer } from './graders';

  let props: ComponentProps<typeof ReviewScreen> = $props();

  let isDue = $state(untrack(() => workspace.dueOffer === 'download'));
  const assignmentId = $derived(props.assignmentId);
  const assignment = new Query(async () => (isDue ? api.assignments.get({ id: assignmentId }) : undefined));
  /** The route follows the open question. Until it names one, that may be any. */
  const offering = $derived.by(() => {
    const opening = assignment.value?.questions.filter(({ id }) => id === (props.questionId ?? id)) ?? [];
    return isDue && opening.some(({ isOnPaper }) => !isOnPaper) && !opening.some(isClosed);
  });

  async function goOn(): Promise<void> {
    isDue = false;
    await answerOffer();
  }
</script>

{#if offering}
  <div class="offer">
    <Page
      title="Download a grader for better suggestions?"
      description="Until you do, suggestions only compare an answer’s words with the reference’s."
      back={{ label: assignment.value?.name ?? 'Back', to: parentRouteOf(assignment.value ?? { id: assignmentId }) }}
    >
      <GraderOffer assignment={assignment.value} ontaken={goOn} />
      <div class="row">
        <Button onclick={goOn}>Not now</Button>
        <span class="muted small">You can get one later, under Graders or below the answers.</span>
      </div>
    </Page>
  </div>
{:else if !isDue || !assignment.loading}
  <ReviewScreen {...props} />
{/if}

<style>
  .offer {
    max-width: 48rem;
  }
</style>
