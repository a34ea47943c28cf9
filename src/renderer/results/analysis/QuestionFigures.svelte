<script lang="ts">
  import { TriangleAlert } from '@lucide/svelte';
  import type { AssignmentAnalysis, QuestionAnalysis } from '../../../api/types';
  import SaveButtons from '../../charts/SaveButtons.svelte';
  import Card from '../../components/Card.svelte';
  import Table from '../../components/Table.svelte';
  import PolicyBadges from '../../policies/PolicyBadges.svelte';
  import { percent } from '../../shared/format';
  import { type CsvRow, csvRowsOf, saveCsv } from '../../shared/save';
  import VerdictBar from './VerdictBar.svelte';
  import { coefficient, describeNote, difficultyWord, discriminationWord, NO_DISCRIMINATION, points } from './wording';

  interface Props {
    analysis: AssignmentAnalysis;
    /** Names the saved file. */
    source: string;
    onopen: (questionId: number) => void;
  }

  let { analysis, source, onopen }: Props = $props();

  const TITLE = 'How each question went';

  const { questions, fewest } = $derived(analysis);

  function recordOf(question: QuestionAnalysis): Record<string, CsvRow[number]> {
    const found = typeof question.discrimination === 'string' ? undefined : question.discrimination;
    return {
      question: question.title,
      text: question.text,
      out_of: question.outOf,
      students: question.points.students,
      ...question.verdicts,
      not_yet_marked: question.points.waiting,
      mean_points: question.points.mean,
      mean_share: question.meanShare,
      discrimination: found?.correlation ?? null,
      strongest_share: found?.shares?.strongest ?? null,
      weakest_share: found?.shares?.weakest ?? null,
      notes: question.notes.map(describeNote).join(' '),
    };
  }

  const save = (): void => saveCsv(`${TITLE} - ${source}`, csvRowsOf(questions.map(recordOf)));
</script>

<Card title={TITLE} description="A blank counts as 0. Absent and excused students do not count." flush>
  {#snippet actions()}<SaveButtons subject={TITLE} formats={{ CSV: save }} />{/snippet}
  <Table label={TITLE} class="small">
    {#snippet head()}
      <th>Question</th>
      <th class="marks">Marks</th>
      <th class="number">Difficulty</th>
      <th class="number">Discrimination</th>
    {/snippet}
    {#each questions as question, place (place)}
      {const { questionId, title, meanShare, discrimination, outOf } = $derived(question)}
      {const { mean, students, waiting } = $derived(question.points)}
      <tr>
        <th scope="row" class="wraps">
          <p class="clamp">
            {#if questionId === null}
              <strong>{title}</strong>
            {:else}
              <button class="link" aria-label="Open the answers to {title}" onclick={() => onopen(questionId)}>
                {title}
              </button>
            {/if}
            <PolicyBadges {question} /> <bdi>{question.text}</bdi>
          </p>
          {#each question.notes as note, index (index)}
            <p class="note"><span><TriangleAlert size={14} /></span>{describeNote(note)}</p>
          {/each}
        </th>
        {#if students + waiting === 0}
          <td colspan="3" class="muted">{question.voided ? 'A voided question has no figures.' : 'No answers.'}</td>
        {:else}
          <td><VerdictBar verdicts={question.verdicts} {waiting} /></td>
          <td class="number">
            {#if mean === null}
              <span class="muted">{NO_DISCRIMINATION.unmarked}</span>
            {:else if meanShare === null}
              <span class="muted">{outOf === 0 ? 'Worth no points' : `Mean ${points(mean)}`}</span>
            {:else}
              {#if question.isConclusive}{difficultyWord(meanShare)} ·{:else if waiting > 0}So far{/if}
              <strong>{percent(meanShare)}</strong> earned
              <p class="muted tiny">Mean {points(mean)} of {points(outOf ?? 0)}</p>
            {/if}
          </td>
          <td class="number">
            {#if typeof discrimination === 'string'}
              <span class="muted">{NO_DISCRIMINATION[discrimination]}</span>
            {:else}
              {const { correlation, shares } = $derived(discrimination)}
              {#if question.isDiscriminationConclusive}{discriminationWord(correlation)} ·{/if}
              <strong>{coefficient(correlation)}</strong>
              {#if shares}
                <p class="muted tiny">Strongest {percent(shares.strongest)}, weakest {percent(shares.weakest)}</p>
              {/if}
            {/if}
          </td>
        {/if}
      </tr>
    {/each}
  </Table>
  <div class="card-row muted small unbroken">
    <p>
      <strong>Difficulty</strong> is told by the share of the points that was earned: the lower, the harder these students
      found it.
    </p>
    <p>
      <strong>Discrimination</strong> runs from −1 to 1. It is high if those who did well on the other questions did
      well on this one, and low for any question that nearly all got right. The strongest and the weakest are the top
      and bottom 27% on the other questions. It needs {fewest.correlation} students with a total, and words and notes need
      {fewest.conclusion}. In a small class, take it as a hint.
    </p>
  </div>
</Card>

<style>
  .marks {
    width: 35%;
  }
  tr > :is(th, td) {
    vertical-align: top;
  }
  .link {
    outline-offset: -2px;
  }
  .clamp {
    --lines: 2;
  }
  .note {
    display: flex;
    gap: 0.35rem;
    margin-top: 0.35rem;
    color: var(--warning);
  }
  .note span {
    display: flex;
    padding-top: 0.17rem;
  }
  @media print {
    .marks {
      width: 24%;
    }
  }
</style>
