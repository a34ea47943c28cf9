<script lang="ts">
  import type { ClassQuestion, PlannedQuestion, QuestionPlace } from '../../../api/types';
  import Card from '../../components/Card.svelte';
  import Scroller from '../../components/Scroller.svelte';
  import { countOf, whole } from '../../shared/format';
  import { pointsIn, titleOf } from '../wording';
  import type { ClassImport, Shown } from './class-import.svelte';

  /** `stored` are the questions of the assignment that the files go into. */
  let { work, shown, stored = [] }: { work: ClassImport; shown: Shown; stored?: ClassQuestion[] } = $props();

  const STATUSES = ['answered', 'blank', 'absent'] as const;

  const taken = $derived(new Set(shown.questions.map(({ place }) => place)));

  function about({ details: { points, references, skills }, change }: PlannedQuestion): string {
    const updated = new Intl.ListFormat('en-GB').format(Object.keys(change));
    const parts = [pointsIn(points), references.length ? countOf(references.length, 'reference') : 'no reference yet'];
    return [...parts, skills.join(', '), updated && `updates its ${updated}`].filter(Boolean).join(' · ');
  }
</script>

<Card title="Questions" description="The counts are of the whole class, once this is imported." flush>
  <Scroller label="Questions">
    <table class="table">
      <thead>
        <tr>
          <th>Question</th>
          <th class="number">Answered</th>
          <th class="number">Blank</th>
          <th class="number">Absent</th>
          <th>Goes in as</th>
        </tr>
      </thead>
      <tbody>
        {#each shown.questions as question, position (position)}
          {const leftOut = $derived(question.place === 'left-out')}
          <tr class={{ muted: leftOut }}>
            <th scope="row" class="name">
              {titleOf(shown.submissions.questions[position])}
              <p class="muted small">{about(question)}</p>
            </th>
            {#each STATUSES as status (status)}<td class="number">
                {leftOut ? '–' : whole(question.counts[status])}
              </td>{/each}
            <td class="place">
              <select
                aria-label="Question {position + 1} of the files goes in as"
                bind:value={
                  () => question.place, (place: QuestionPlace) => work.decide('questions', { [position]: place })
                }
              >
                <option value="new">A new question</option>
                {#each stored as other, at (other.id)}
                  <option value={other.id} disabled={other.id !== question.place && taken.has(other.id)}>
                    Question {at + 1}: {titleOf(other).slice(0, 60)}
                  </option>
                {/each}
                <option value="left-out">Nothing: leave it out</option>
              </select>
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
  </Scroller>
</Card>

<style>
  .name {
    overflow-wrap: anywhere;
  }
  .place {
    width: 14rem;
    min-width: 11rem;
  }
</style>
