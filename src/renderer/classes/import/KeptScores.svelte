<!-- What becomes of the points that the files give for one question. -->
<script lang="ts">
  import { countOf } from '../../../common/wording';
  import { pointsIn } from '../wording';
  import type { ClassPreview } from './class-import.svelte';

  interface Props {
    question: ClassPreview['questions'][number];
    number: number;
    onchange: (keeps: boolean) => void;
  }

  let { question, number, onchange }: Props = $props();

  const { outOf, isOnPaper, declined, isOffScale, offered, kept, withdrawn, unmarkedZeros, outOfRange } = $derived(
    question.scores,
  );
  const { points } = $derived(question.details);

  const notes = $derived(
    [
      kept > 0 &&
        outOf !== null &&
        outOf !== points &&
        `They are out of ${outOf}, and are scaled to ${pointsIn(points)}.`,
      kept > 0 &&
        question.sources.points === 'inferred' &&
        'The file does not say what the question is worth, so check its points after the import.',
      outOfRange > 0 && `${countOf(outOfRange, 'is', 'are')} above the maximum or below 0.`,
      kept + withdrawn > 0 &&
        unmarkedZeros > 0 &&
        `${countOf(unmarkedZeros, 'answer has a 0 that', 'answers have a 0 that')} may only mean “not marked yet”, and will wait for your mark.`,
      withdrawn > 0 &&
        `${countOf(withdrawn, 'score from an earlier import is', 'scores from an earlier import are')} removed.`,
      isOffScale &&
        `The file’s scores are not kept: some are above ${pointsIn(points)}, and it does not say what they are out of. Correct the question’s points and import again.`,
    ].filter((note) => note !== false),
  );
</script>

{#if offered > 0 || declined}
  <label class="check small">
    <input type="checkbox" checked={!declined} onchange={(event) => onchange(event.currentTarget.checked)} />
    {isOnPaper ? `Keep ${countOf(offered, 'mark')} from paper` : `Keep ${countOf(offered, 'score')} from the LMS`}
    <span class="visually-hidden">for question {number}</span>
  </label>
{/if}
{#if notes.length > 0}<p class="muted small">{notes.join(' ')}</p>{/if}
