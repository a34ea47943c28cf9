<script lang="ts">
  import type { AnswerStatus, ClassQuestion, QuestionPlace } from '../../../api/types';
  import { countOf } from '../../../common/wording';
  import Card from '../../components/Card.svelte';
  import Table from '../../components/Table.svelte';
  import { kindInfoOf, WRITTEN } from '../../questions/kinds';
  import { listOf, whole } from '../../shared/format';
  import { STATUS_WORDS } from '../../shared/status-words';
  import { workspace } from '../../shared/workspace.svelte';
  import { pointsIn, titleOf } from '../wording';
  import type { ClassImport, ClassPreview } from './class-import.svelte';
  import KeptScores from './KeptScores.svelte';

  /** `stored` are the questions of the assignment that the files go into. */
  let { work, shown, stored = [] }: { work: ClassImport; shown: ClassPreview; stored?: ClassQuestion[] } = $props();

  type PreviewedQuestion = ClassPreview['questions'][number];

  const STATUSES: AnswerStatus[] = ['answered', 'paper', 'attachment', 'blank', 'absent', 'not-asked'];
  const ALWAYS_SHOWN: AnswerStatus[] = ['answered', 'blank', 'absent'];

  const columns = $derived(
    STATUSES.filter(
      (status) =>
        (!shown.sheet && ALWAYS_SHOWN.includes(status)) || shown.questions.some(({ counts }) => counts[status] > 0),
    ),
  );
  const taken = $derived(new Set(shown.questions.map(({ place }) => place)));

  const hasNoText = ({ counts }: PreviewedQuestion): boolean => counts.paper > 0 && counts.answered === 0;
  const hasKinds = $derived(!shown.questions.every(hasNoText));

  const headingOf = (status: AnswerStatus): string => (status === 'answered' ? 'Answered' : STATUS_WORDS[status].label);
  const fieldNames = (parts: object): string => listOf(Object.keys(parts));

  function describeLeftOut({ quiz: { questionId, counted, points, known, unknown } }: PreviewedQuestion): string {
    if (questionId !== null) return 'The stored question and its answers stay as they are.';
    if (!counted) return 'It does not count towards the total.';
    if (points === null && known === 0)
      return 'The file gives no points for it. When you export, you are asked whether it counts.';
    const kept = known > 0 ? `The file’s points for it stay in the totals of ${countOf(known, 'student')}.` : '';
    const asked = unknown > 0 ? `When you export, you are asked for the points of ${countOf(unknown, 'student')}.` : '';
    return [points === null ? '' : `Worth ${pointsIn(points)}.`, kept, asked].filter(Boolean).join(' ');
  }

  function describeKept(question: PreviewedQuestion): string {
    const {
      details: { points, references, skills },
      change,
      sources,
    } = question;
    const updated = fieldNames(change);
    const origin = sources.references === 'inferred' ? ' from what earned full points' : '';
    const parts = [
      pointsIn(points),
      references.length ? countOf(references.length, 'reference') + origin : !hasNoText(question) && 'no reference yet',
    ];
    return [...parts, skills.join(', '), updated && `updates its ${updated}`].filter(Boolean).join(' · ');
  }
</script>

<Card title="Questions" description="The counts are of the whole class, once this is imported." flush>
  <Table label="Questions">
    {#snippet head()}
      <th>Question</th>
      {#each columns as status (status)}<th class="number">{headingOf(status)}</th>{/each}
      {#if hasKinds}<th>Kind</th>{/if}
      <th>Goes in as</th>
    {/snippet}
    {#each shown.questions.filter(({ inFiles }) => inFiles) as question, position (position)}
      {const leftOut = $derived(question.place === 'left-out')}
      <tr class={{ muted: leftOut }}>
        <th scope="row" class="name wraps">
          {titleOf(question.inFiles ?? question.details)}
          <p class="muted small">{leftOut ? describeLeftOut(question) : describeKept(question)}</p>
          {#if Object.keys(question.disputed).length > 0}
            <label class="check small">
              <input
                type="checkbox"
                checked={work.choices.overwrite?.[position] ?? false}
                onchange={(event) => work.decide('overwrite', { [position]: event.currentTarget.checked })}
              />
              Use the file’s {fieldNames(question.disputed)}
              {#if question.disputed.points !== undefined}({pointsIn(question.disputed.points)}){/if}
            </label>
          {/if}
          {#if !leftOut}
            <KeptScores
              {question}
              number={position + 1}
              onchange={(keeps) => work.decide('scores', { [position]: keeps })}
            />
          {/if}
        </th>
        {#each columns as status (status)}<td class="number">
            {leftOut ? '–' : whole(question.counts[status])}
          </td>{/each}
        {#if hasKinds}<td class="kind">
            {#if leftOut || hasNoText(question)}–{:else}
              <select
                aria-label="Kind of question {position + 1}"
                bind:value={
                  () => (question.details.kind ?? WRITTEN).name,
                  (name) => work.decide('kinds', { [position]: kindInfoOf({ name }).defaults })
                }
              >
                {#each workspace.questionKinds as { title, defaults: { name } } (name)}<option value={name}>
                    {title}
                  </option>{/each}
              </select>
            {/if}
          </td>{/if}
        <td class="place">
          <select
            aria-label="Question {position + 1} of the files goes in as"
            bind:value={() => question.place, (place: QuestionPlace) => work.decide('questions', { [position]: place })}
          >
            <option value="new">A new question</option>
            {#each stored as other, rank (other.id)}
              <option value={other.id} disabled={other.id !== question.place && taken.has(other.id)}>
                Question {rank + 1}: {titleOf(other).slice(0, 60)}
              </option>
            {/each}
            <option value="left-out">Nothing: leave it out</option>
          </select>
        </td>
      </tr>
    {/each}
  </Table>
</Card>

<style>
  .kind {
    width: 11rem;
    min-width: 10.5rem;
  }
  .place {
    width: 14rem;
    min-width: 11rem;
  }
</style>
