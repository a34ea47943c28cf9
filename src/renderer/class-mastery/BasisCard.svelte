<script lang="ts">
  import type { MasteryBasis, PartialCredit } from '../../api/types';
  import Card from '../components/Card.svelte';
  import Select from '../components/Select.svelte';
  import { api } from '../connection';
  import { attempt } from '../shared/toasts.svelte';
  import MethodNote from './MethodNote.svelte';
  import { describeTally, PARTIAL_RULES } from './wording';

  let { classId, basis, onchange }: { classId: string; basis: MasteryBasis; onchange: () => void } = $props();

  let rule = $derived(basis.partialCredit);
  const choices = Object.entries(PARTIAL_RULES).map(([value, label]) => ({ value: value as PartialCredit, label }));

  async function choose(partialCredit: PartialCredit): Promise<void> {
    rule = partialCredit;
    await attempt(() => api.classes.update({ id: classId, partialCredit }));
    onchange();
  }
</script>

<Card>
  <div class="halves">
    <MethodNote method={basis.method} />
    <Select
      label="A partial mark counts as"
      help={describeTally(basis.tally)}
      value={rule}
      {choices}
      onchange={choose}
    />
  </div>
</Card>

<style>
  .halves {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 23rem;
    gap: 1rem 2rem;
  }
  @media (width < 66rem) {
    .halves {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
