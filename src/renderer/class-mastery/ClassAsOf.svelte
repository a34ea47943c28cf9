<!-- The date of a class's figures, and whether time counts in them. -->
<script lang="ts">
  import type { MasteryBasis, TimeView } from '../../api/types';
  import { someOf } from '../../common/wording';
  import { api } from '../connection';
  import AsOfBar from '../mastery/AsOfBar.svelte';
  import { navigate } from '../shared/navigation.svelte';
  import { attempt } from '../shared/toasts.svelte';
  import { describeTime } from './wording';

  interface Props extends TimeView {
    basis: MasteryBasis;
    onchange: (changed: TimeView) => void;
    /** Without it, the assignments that have no date are not listed. */
    ondated?: () => void;
  }

  let { basis, asOf, byDate, onchange, ondated }: Props = $props();

  const { undated } = $derived(basis);

  async function confirm(): Promise<void> {
    await attempt(() =>
      api.classMastery.confirmDates({ assignmentIds: undated.map(({ assignmentId }) => assignmentId) }),
    );
    ondated?.();
  }
</script>

<AsOfBar {asOf} {byDate} latest={basis.asOf} {onchange}>
  {describeTime(basis)}
  {#if undated.length > 0 && ondated}
    That is so for {someOf(undated.map(({ name }) => name))}.
    <button class="link" onclick={() => navigate({ screen: 'assignment', id: undated[0].assignmentId })}>
      Open {undated[0].name} to change its date
    </button>, or
    <button class="link" onclick={confirm}>confirm that the work was done on the day of its import</button>.
  {/if}
</AsOfBar>
