<script lang="ts">
  import type { RunResult } from '../../../api/types';
  import Card from '../../components/Card.svelte';
  import SettingList from '../../components/SettingList.svelte';
  import { duration } from '../../shared/format';
  import { workspace } from '../../shared/workspace.svelte';

  let { result }: { result: RunResult } = $props();

  const schemas = $derived(workspace.model(result.model)?.settings.properties ?? {});
  const entries = $derived([
    ...Object.entries(result.settings).map(([name, value]) => {
      const schema = schemas[name];
      return {
        label: schema?.title ?? name,
        value,
        defaultValue: schema?.default === value ? undefined : schema?.default,
      };
    }),
    { label: 'Seed', value: result.seed },
    { label: 'Device', value: result.device },
    { label: 'Time taken', value: duration(result.seconds) },
  ]);
</script>

<Card title="Settings">
  <SettingList {entries} />
</Card>
