<!-- Settles many conflicts at once, in favour of one person. -->
<script lang="ts">
  import type { Conflict, ConflictDecision } from '../../api/types';
  import { groupBy } from '../../common/group-by';
  import { countOf } from '../../common/wording';
  import Dialog from '../components/Dialog.svelte';
  import Select from '../components/Select.svelte';
  import { ownerOf } from './ConflictView.svelte';

  interface Props {
    conflicts: Conflict[];
    onsettle: (decisions: ConflictDecision[]) => unknown;
    onclose: () => void;
  }

  let { conflicts, onsettle, onclose }: Props = $props();

  const options = $derived(
    conflicts.flatMap(({ key, answerIds, sides }) =>
      sides.flatMap((side, place) =>
        side.given ? { owner: ownerOf(side), decision: { key, answerIds, choice: { side: place } } } : [],
      ),
    ),
  );
  const byOwner = $derived(groupBy(options, ({ owner }) => owner));
  let chosen = $state<string>();
  const owner = $derived(chosen ?? options[0].owner);
  const decisions = $derived((byOwner.get(owner) ?? []).map(({ decision }) => decision));
</script>

<Dialog title="Settle many at once" confirmLabel="Settle" onconfirm={() => onsettle(decisions)} {onclose}>
  <Select
    label="Whose marks"
    value={owner}
    choices={[...byOwner.keys()].map((value) => ({ value, label: `Take ${value} marks` }))}
    onchange={(value) => (chosen = value)}
  />
  <p class="muted">
    This settles {countOf(decisions.flatMap(({ answerIds }) => answerIds).length, 'answer')} unread. You can take it back.
  </p>
</Dialog>
