<script lang="ts">
  import type { StudentPolicy, StudentTotal } from '../../api/types';
  import { adjustedTotal } from '../../classroom/points';
  import Dialog from '../components/Dialog.svelte';
  import InputField from '../components/InputField.svelte';
  import { api } from '../connection';

  interface Props {
    assignmentId: string;
    student: StudentTotal;
    store?: (policy: Omit<StudentPolicy, 'studentId'>) => Promise<void>;
    onsaved?: () => void;
    onclose: () => void;
  }

  let { assignmentId, student, store, onsaved, onclose }: Props = $props();

  // svelte-ignore state_referenced_locally
  const form = $state({
    excused: student.excused,
    points: student.adjustment?.points ?? null,
    reason: student.adjustment?.reason ?? '',
  });

  const outcome = $derived.by(() => {
    const { earned, maximum } = student;
    if (form.excused) return 'They will have no total. Their answers, marks and any adjustment are kept.';
    if (student.excused) return 'Their answers will count again.';
    if (earned === null) return 'They have no total yet. An adjustment applies once they have one.';
    if (!form.points) return `Their total is ${earned} of ${maximum}.`;
    const total = adjustedTotal(earned, form.points);
    const floor = earned + form.points < 0 ? ' A total is never less than 0.' : '';
    return `Their total will be ${total} of ${maximum}, in place of ${earned}.${floor}`;
  });

  async function save(): Promise<void> {
    const { excused, points, reason } = form;
    const adjustment = points ? { points, reason } : null;
    if (store) return store({ excused, adjustment });
    const saved = onsaved;
    await api.studentPolicies.set({ assignmentId, studentId: student.studentId, excused, adjustment });
    saved?.();
  }
</script>

<Dialog title="Excuse or adjust: {student.name}" confirmLabel="Save" onconfirm={save} {onclose}>
  <label class="check"><input type="checkbox" bind:checked={form.excused} />Excused from this assignment</label>
  <InputField
    label="Adjustment to the total"
    help="Points to add, such as 2, or to take off, such as -1.5. Leave it empty for none."
    type="number"
    step="any"
    min="-1000000"
    max="1000000"
    bind:value={form.points}
  />
  <InputField
    label="Reason"
    help="The student sees it, on their feedback sheet and in Moodle’s feedback."
    dir="auto"
    maxlength={500}
    pattern=".*\S.*"
    required={Boolean(form.points)}
    disabled={!form.points}
    bind:value={form.reason}
  />
  <p role="status">{outcome}</p>
</Dialog>
