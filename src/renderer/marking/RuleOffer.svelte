<!-- For a written question that looks like a closed one, as in an older workspace or once R has given it a reference. -->
<script lang="ts">
  import type { LikelyKind } from '../../api/types';
  import { isClosed } from '../../classroom/closed';
  import Button from '../components/Button.svelte';
  import Notice from '../components/Notice.svelte';
  import { api } from '../connection';
  import { Query } from '../shared/query.svelte';
  import type { Review } from './review.svelte';

  let { review }: { review: Review } = $props();

  /** A longer one is a sentence, which is not worth starting the rules' process for. */
  const LONGEST_REFERENCE = 80;

  const { question } = $derived(review.open.sheet);

  const offer = new Query(async (signal) => {
    const askedFor = question;
    const { id, references, rubric } = askedFor;
    if (isClosed(askedFor) || rubric.length > 0 || !references.some(({ length }) => length <= LONGEST_REFERENCE))
      return;
    return { askedFor, likely: await api.rulings.likelyKind({ questionId: id }, { signal }) };
  });
  const likely = $derived(offer.value?.askedFor === question ? offer.value.likely : null);

  function choose(kind: LikelyKind['kind']): void {
    const { id } = question;
    review.run(async () => {
      await api.questions.update({ id, kind });
      await review.catchUp();
      return 'Saved the question’s kind. No mark has changed, and E changes the kind again.';
    });
  }
</script>

{#if likely}
  <Notice>
    This looks like a question that a rule can mark, of the kind “{likely.title}”.
    {#snippet actions()}
      <Button size="small" onclick={() => choose(likely.kind)}>Mark by rule</Button>
      <Button size="small" variant="quiet" onclick={() => choose({ name: 'written' })}>Keep it written</Button>
    {/snippet}
  </Notice>
{/if}
