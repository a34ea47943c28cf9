<script lang="ts">
  import { Download } from '@lucide/svelte';
  import Button from '../components/Button.svelte';
  import { api } from '../connection';
  import { saveFile } from '../shared/save';

  type Source = Parameters<typeof api.studies.folds | typeof api.studies.foldsOfDraft>[0];

  let { name, source }: { name: string; source: () => Source } = $props();

  function folds(): Promise<Blob> {
    const study = source();
    return 'id' in study ? api.studies.folds(study) : api.studies.foldsOfDraft(study);
  }
</script>

<Button
  size="small"
  icon={Download}
  title="The splits as CSV files, for your own code to train on and predict."
  onclick={async () => saveFile(`Folds - ${name}.zip`, await folds())}
>
  Save the folds
</Button>
