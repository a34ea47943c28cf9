<!-- Excuses one student from an assignment, or adjusts their total. -->
<script lang="ts">
  import type { StudentPolicy } from '../../api/types';
  import Dialog from '../components/Dialog.svelte';
  import Notice from '../components/Notice.svelte';
  import { api } from '../connection';
  import { Query } from '../shared/query.svelte';
  import StudentPolicyForm from './StudentPolicyForm.svelte';

  interface Props {
    assignmentId: string;
    studentId: number;
    /** Stores the policy in the dialog's place, for a screen that must ask something first. */
    store?: (policy: Omit<StudentPolicy, 'studentId'>) => Promise<void>;
    onsaved?: () => void;
    onclose: () => void;
  }

  let { assignmentId, studentId, store, onsaved, onclose }: Props = $props();

  const query = new Query((signal) => api.studentPolicies.list({ assignmentId }, { signal }));
  const student = $derived(query.value?.find((one) => one.studentId === studentId));
</script>

{#if student}
  <StudentPolicyForm {assignmentId} {student} {store} {onsaved} {onclose} />
{:else if !query.loading}
  <Dialog title="Excuse or adjust" {onclose}>
    <Notice tone="danger">{query.error ?? 'That student is no longer in the class.'}</Notice>
  </Dialog>
{/if}
