<script lang="ts">
  import type { ChangesSinceExport, StudentChange } from '../../api/types';
  import { countOf } from '../../common/wording';
  import Badge from '../components/Badge.svelte';
  import Card from '../components/Card.svelte';
  import Pager from '../components/Pager.svelte';
  import Table from '../components/Table.svelte';
  import { dateTime } from '../shared/format';
  import { navigate } from '../shared/navigation.svelte';
  import ChangeActions from './ChangeActions.svelte';
  import Differences from './Differences.svelte';
  import SavedFiles from './SavedFiles.svelte';

  interface Props {
    assignmentId: string;
    sent: ChangesSinceExport['sent'];
    /** Those of the chosen section. */
    students: StudentChange[];
    /** The students to whom every file on the screen is limited, if it is. */
    only?: number[];
    onchange: () => void;
  }

  let { assignmentId, sent, students, only = $bindable(), onchange }: Props = $props();

  const PAGE_SIZE = 5;

  let wantedOffset = $state(0);

  const offset = $derived(wantedOffset < students.length ? wantedOffset : 0);
  /** A reason that several of a student's changes share is shown once. */
  const reasonsOf = ({ regrades }: StudentChange): StudentChange['regrades'] =>
    regrades.filter(({ reason }, place) => regrades.findLastIndex((other) => other.reason === reason) === place);
</script>

<Card
  title="Changed since the last export"
  description={students.length > 0
    ? `${countOf(students.length, 'student')} should be sent something again.`
    : 'Nothing. What was exported is up to date.'}
>
  {#snippet actions()}
    {#if students.length > 1}<ChangeActions {assignmentId} changes={students} whose="everyone listed" {onchange} />{/if}
  {/snippet}
  {#if students.length > 0}
    <div class="framed">
      <Table label="Changed since the last export">
        {#snippet head()}
          <th>Student</th>
          <th>What changed</th>
          <th>Reasons</th>
          <th><span class="visually-hidden">Actions</span></th>
        {/snippet}
        {#each students.slice(offset, offset + PAGE_SIZE) as change (change.studentId)}
          {const { studentId, name, section, unexplained } = $derived(change)}
          <tr>
            <th scope="row">
              <button class="link" onclick={() => navigate({ screen: 'script', assignmentId, studentId })}>
                <bdi>{name}</bdi>
              </button>
              <p class="muted small wraps">{section}</p>
            </th>
            <td><div class="stack small"><Differences {change} /></div></td>
            <td class="reasons">
              <div class="stack small">
                {#each reasonsOf(change) as { id, reason, givenAt } (id)}
                  <p class="wraps"><bdi>{reason}</bdi> <br /><span class="muted tiny">{dateTime(givenAt)}</span></p>
                {/each}
                {#if unexplained.length > 0}<p><Badge tone="warning">No reason yet</Badge></p>{/if}
              </div>
            </td>
            <td class="buttons">
              <div class="stack"><ChangeActions {assignmentId} changes={[change]} whose={name} {onchange} /></div>
            </td>
          </tr>
        {/each}
      </Table>
    </div>
  {/if}
  {#if students.length > 0 || only}
    <div class="row apart">
      <label class="check">
        <input
          type="checkbox"
          bind:checked={
            () => only !== undefined, (isOn) => (only = isOn ? students.map(({ studentId }) => studentId) : undefined)
          }
        />
        Export only the {countOf(only?.length ?? students.length, 'student')} who changed, in every file below
      </label>
      <Pager
        thing="student"
        total={students.length}
        size={PAGE_SIZE}
        bind:offset={() => offset, (to) => (wantedOffset = to)}
      />
    </div>
  {/if}
  <SavedFiles {assignmentId} {sent} {onchange} />
</Card>

<style>
  .framed :is(th[scope='row'], td) {
    padding-block: 0.5rem;
    vertical-align: top;
    white-space: normal;
  }
  th[scope='row'] {
    width: 18%;
  }
  .reasons {
    width: 26%;
  }
  .buttons {
    width: 9.5rem;
  }
  .stack {
    gap: 0.375rem;
  }
</style>
