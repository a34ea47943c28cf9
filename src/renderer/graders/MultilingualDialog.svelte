<script lang="ts">
  import { countOf } from '../../common/wording';
  import Dialog from '../components/Dialog.svelte';
  import { api } from '../connection';
  import { megabytes } from '../shared/format';
  import { Query } from '../shared/query.svelte';
  import { workspace } from '../shared/workspace.svelte';
  import { READY_MULTILINGUAL } from './graders';

  let { answerCount, onclose }: { answerCount: number; onclose: () => void } = $props();

  const costs = new Query((signal) => api.graders.costs(undefined, { signal }));
  const bytes = $derived(costs.value?.graders.find(({ id }) => id === READY_MULTILINGUAL)?.bytes);

  const download = async (): Promise<string> =>
    workspace.track(await api.graders.download({ start: { graderId: READY_MULTILINGUAL } }));
</script>

<Dialog title="Download the multilingual grader?" confirmLabel="Download" onconfirm={download} {onclose}>
  <p>
    “{workspace.currentGrader?.name}” cannot read {countOf(answerCount, 'answer')} to this question. The multilingual grader
    suggests marks for answers in other languages, and the other suggestions still come from your current grader.
  </p>
  <p class="muted">
    Tracemark fetches {bytes ? megabytes(bytes) : 'it'} from Hugging Face, once, and then works offline. Nothing of yours
    is sent. You can mark meanwhile.
  </p>
</Dialog>
