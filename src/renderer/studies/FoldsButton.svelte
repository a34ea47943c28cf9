<script lang="ts">
  import { Download } from '@lucide/svelte';
  import Button from '../components/Button.svelte';
  import { api } from '../connection';
  import { saveFile } from '../shared/save';

  let { name, source }: { name: string; source: () => Parameters<typeof api.studies.folds>[0] } = $props();
</script>

<Button
  size="small"
  icon={Download}
  title="The splits as CSV files, for your own code to train on and predict."
  onclick={async () => saveFile(`Folds - ${name}.zip`, await api.studies.folds(source()))}
>
  Save the folds
</Button>
