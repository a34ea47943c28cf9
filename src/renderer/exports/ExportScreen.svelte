<script lang="ts">
  import { countOf } from '../../common/wording';
  import { describeNotSitting } from '../classes/wording';
  import Button from '../components/Button.svelte';
  import Card from '../components/Card.svelte';
  import Folded from '../components/Folded.svelte';
  import Loaded from '../components/Loaded.svelte';
  import Notice from '../components/Notice.svelte';
  import Page from '../components/Page.svelte';
  import SectionPicker from '../components/SectionPicker.svelte';
  import Stats from '../components/Stats.svelte';
  import { api } from '../connection';
  import FeedbackCard from '../feedback/FeedbackCard.svelte';
  import FlaggedMarks from '../marking/FlaggedMarks.svelte';
  import PoliciesCard from '../policies/PoliciesCard.svelte';
  import { whole } from '../shared/format';
  import { Query } from '../shared/query.svelte';
  import GradebookCard from './GradebookCard.svelte';
  import LeftOutQuestion from './LeftOutQuestion.svelte';
  import OtherFiles from './OtherFiles.svelte';
  import { listOfNames, OUTCOME_LOOKS } from './wording';

  let { assignmentId }: { assignmentId: string } = $props();

  const WITHOUT_TOTAL = [
    'unmarked',
    'points-unknown',
    'partly-absent',
    'absent',
    'not-asked',
    'excused',
    'voided',
  ] as const;

  let missedAsZero = $state(false);
  let section = $state<string>();
  const markBook = $derived({ assignmentId, missedAsZero, section });
  const query = new Query((signal) => api.exports.summary(markBook, { signal }));
</script>

<Page
  title="Export marks"
  description="Only marks that you gave or accepted are exported, never a suggestion."
  back={{ label: query.value?.assignment.name ?? 'Assignment', to: { screen: 'assignment', id: assignmentId } }}
>
  {#snippet actions()}
    <SectionPicker students={query.value?.students ?? []} value={section} onchange={(chosen) => (section = chosen)} />
  {/snippet}
  <Loaded {query}>
    {#snippet children(summary)}
      {const { standings, partlyAbsent } = $derived(summary)}
      {const shown = $derived({ ...standings, unmarked: 1, absent: 1, 'partly-absent': partlyAbsent })}
      <Stats
        stats={[
          { label: 'Students with a total', value: whole(standings.marked) },
          ...WITHOUT_TOTAL.filter((standing) => shown[standing] > 0).map((standing) => ({
            label: OUTCOME_LOOKS[standing].label,
            value: whole(standings[standing]),
          })),
        ]}
      />
      {const away = $derived(summary.sectionsNotSitting.filter((name) => name === (section ?? name)))}
      {#if away.length > 0}<p class="muted small">{describeNotSitting(away)}</p>{/if}
      {#if standings.unmarked > 0}
        <Notice tone="warning">
          There is no total for {countOf(standings.unmarked, 'student')} with answers not yet marked.
          {#snippet actions()}
            <Button size="small" to={{ screen: 'review', assignmentId }}>Go on marking</Button>
          {/snippet}
        </Notice>
      {/if}
      <FlaggedMarks assignment={summary.assignment} {section} />
      {#if partlyAbsent > 0}
        <label class="check">
          <input type="checkbox" bind:checked={missedAsZero} />
          Give a total to {countOf(partlyAbsent, 'student')} who handed in only some questions, counting the others as 0
        </label>
      {/if}
      {#if summary.leftOut.length > 0}
        <Card
          title="Questions that were left out"
          description="They are not marked here, but a total is of the whole quiz."
        >
          {#each summary.leftOut as question (question.id)}<LeftOutQuestion {question} onchange={query.retry} />{/each}
        </Card>
      {/if}
      <PoliciesCard {summary} onchange={query.retry} />
      <GradebookCard {markBook} {summary} />
      <FeedbackCard {markBook} {summary} />
      <OtherFiles {markBook} {summary} />
      {#if summary.withoutTotal.length > 0}
        <Folded title="Who gets no total" description={countOf(summary.withoutTotal.length, 'student')}>
          {#each WITHOUT_TOTAL as standing (standing)}
            {const names = $derived(summary.withoutTotal.filter((one) => one.standing === standing))}
            {#if names.length > 0}
              <p><strong>{OUTCOME_LOOKS[standing].label}:</strong> {listOfNames(names)}</p>
            {/if}
          {/each}
        </Folded>
      {/if}
    {/snippet}
  </Loaded>
</Page>
