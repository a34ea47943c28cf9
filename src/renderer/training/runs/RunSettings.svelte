<script lang="ts">
  import type { RunResult } from '../../../api/types';
  import Card from '../../components/Card.svelte';
  import SettingList from '../../components/SettingList.svelte';
  import { duration } from '../../shared/format';
  import { workspace } from '../../shared/workspace.svelte';

  let { result }: { result: RunResult } = $props();

  const schemas = $derived(workspace.models.find(({ name }) => name === result.model)?.settings.properties ?? {});
  const entries = $derived([
    ...Object.entries(result.settings).map(([name, value]) => {
      const schema = schemas[name];
      return { label: schema?.title ?? name, value, usual: schema?.default === value ? undefined : schema?.default };
    }),
    { label: 'Seed', value: result.seed, usual: undefined },
    { label: 'Device', value: result.device, usual: undefined },
    { label: 'Time taken', value: duration(result.seconds), usual: undefined },
  ]);
</script>

<Card title="Settings">
  <SettingList {entries} />
</Card>
