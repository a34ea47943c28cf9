<script lang="ts">
  import { isInSection } from '../../classroom/sections';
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
  import { workspace } from '../shared/workspace.svelte';
  import TeamWaits from '../team/TeamWaits.svelte';
  import ChangesCard from './ChangesCard.svelte';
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
  /** It stays as it was ticked, so that one file after another can be saved for the same students. */
  let studentIds = $state.raw<number[]>();
  const markBook = $derived({ assignmentId, missedAsZero, section, studentIds });
  const query = new Query((signal) => api.exports.summary(markBook, { signal }));
  const changes = new Query(async (signal) => {
    // What is said here of a left-out question or of a student changes totals, and a saved file changes what was sent.
    void workspace.revision;
    return query.value && api.regrades.changes({ assignmentId }, { signal });
  });

  function chooseSection(chosen?: string): void {
    section = chosen;
    studentIds = undefined;
  }
</script>

<Page
  title="Export marks"
  description="Only marks that you gave or accepted are exported, never a suggestion."
  back={{ label: query.value?.assignment.name ?? 'Assignment', to: { screen: 'assignment', id: assignmentId } }}
>
  {#snippet actions()}
    <SectionPicker students={query.value?.students ?? []} value={section} onchange={chooseSection} />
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
      <TeamWaits {assignmentId} />
      <FlaggedMarks assignment={summary.assignment} {section} />
      {#if changes.error !== undefined}
        <Notice tone="danger" title="What has changed since the last export could not be listed">
          {changes.error}
        </Notice>
      {:else if changes.value && (changes.value.sent.length > 0 || studentIds)}
        <ChangesCard
          {assignmentId}
          sent={changes.value.sent}
          students={changes.value.students.filter((student) => isInSection(student, section))}
          bind:only={studentIds}
          onchange={changes.retry}
        />
      {/if}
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
