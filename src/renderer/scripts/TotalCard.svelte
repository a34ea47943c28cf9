<script lang="ts">
  import { Scale } from '@lucide/svelte';
  import type { StudentPolicy } from '../../api/types';
  import { signed } from '../../common/wording';
  import Button from '../components/Button.svelte';
  import { api } from '../connection';
  import { describeTotal } from '../exports/change-wording';
  import StudentPolicyDialog from '../policies/StudentPolicyDialog.svelte';
  import type { OpenScript } from './open-script.svelte';
  import { NOT_CHANGED } from './reasons.svelte';

  let { script }: { script: OpenScript } = $props();

  let isAdjusting = $state(false);

  const { adjustment } = $derived(script.data);

  /** An adjustment brings a reason of its own. An excuse does not, nor does taking an adjustment away. */
  function store(policy: Omit<StudentPolicy, 'studentId'>): Promise<void> {
    const { ids, reasons } = script;
    return script.change(async () => {
      const { sent, standing, adjustment } = script.data;
      const isExcusedAnew = policy.excused !== (standing === 'excused');
      const needsReason = sent.length > 0 && (isExcusedAnew || Boolean(adjustment?.applied && !policy.adjustment));
      if (needsReason && !(await reasons.ask())) return void (script.message = NOT_CHANGED);
      await api.studentPolicies.set({ ...ids, ...policy });
      script.message = 'Saved: the total.';
      if (!needsReason) return;
      const { assignmentId, studentId } = ids;
      await api.regrades.explain({ assignmentId, studentIds: [studentId], reason: reasons.current, totalsOnly: true });
    });
  }
</script>

<section class="panel row" aria-label="Total">
  <div class="text">
    <p><span class="muted">Total</span> <strong>{describeTotal(script.data)}</strong></p>
    {#if adjustment}
      <p class="muted small wraps">
        Adjusted by {signed(adjustment.applied ?? adjustment.points)}{adjustment.applied === null
          ? ' once there is a total'
          : ''}:
        <bdi>{adjustment.reason}</bdi>
      </p>
    {/if}
  </div>
  <Button size="small" icon={Scale} onclick={() => (isAdjusting = true)}>Excuse or adjust</Button>
</section>

{#if isAdjusting}<StudentPolicyDialog {...script.ids} {store} onclose={() => (isAdjusting = false)} />{/if}

<style>
  section {
    padding: 0.75rem 1.25rem;
  }
  .text {
    flex: 1 1 10rem;
  }
  strong {
    margin-left: 0.25rem;
    font-size: 1.25rem;
  }
</style>
