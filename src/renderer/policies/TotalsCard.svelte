<script lang="ts">
  import type { AssignmentOverview } from '../../api/types';
  import { isInSection, type SectionFilter } from '../../classroom/sections';
  import { countOf } from '../../common/wording';
  import Folded from '../components/Folded.svelte';
  import Loaded from '../components/Loaded.svelte';
  import SectionPicker from '../components/SectionPicker.svelte';
  import { api } from '../connection';
  import { Query } from '../shared/query.svelte';
  import StudentTotals from './StudentTotals.svelte';

  /** `onchange` must load the assignment again, which is what brings the totals up to date. */
  let { assignment, onchange }: { assignment: AssignmentOverview; onchange: () => void } = $props();

  let section = $state<SectionFilter>();

  const query = new Query((signal) => api.studentPolicies.list({ assignmentId: assignment.id }, { signal }));
  const excused = $derived(query.value?.filter((student) => student.excused).length ?? 0);
  const adjusted = $derived(query.value?.filter(({ adjustment }) => adjustment).length ?? 0);
  const inForce = $derived([
    ...(excused > 0 ? [`${countOf(excused, 'student')} excused`] : []),
    ...(adjusted > 0 ? [`${countOf(adjusted, 'total')} adjusted`] : []),
  ]);
</script>

<Folded title="Students’ totals" description={inForce.join(' · ') || 'Excuse a student, or adjust a total'}>
  <Loaded {query}>
    {#snippet children(students)}
      <SectionPicker {students} value={section} onchange={(chosen) => (section = chosen)} />
      <StudentTotals
        assignmentId={assignment.id}
        students={students.filter((student) => isInSection(student, section))}
        {onchange}
      />
    {/snippet}
  </Loaded>
</Folded>
