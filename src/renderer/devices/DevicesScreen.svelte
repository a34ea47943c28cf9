<script lang="ts">
  import { RefreshCw } from '@lucide/svelte';
  import type { DeviceChoice } from '../../api/types';
  import Badge from '../components/Badge.svelte';
  import Button from '../components/Button.svelte';
  import Card from '../components/Card.svelte';
  import Loaded from '../components/Loaded.svelte';
  import Page from '../components/Page.svelte';
  import Select from '../components/Select.svelte';
  import Table from '../components/Table.svelte';
  import { api } from '../connection';
  import type { Choice } from '../shared/choices';
  import { Query } from '../shared/query.svelte';
  import CudaSteps from './CudaSteps.svelte';

  const TITLES: Record<string, string> = { cpu: 'Processor', gpu: 'Graphics card', cuda: 'NVIDIA card, with CUDA' };

  const devices = new Query((signal) => api.devices.check(undefined, { signal }));
  const choice = new Query(() => api.devices.choice());
  const choices = $derived([
    { value: 'auto', label: 'Automatic' },
    ...Object.entries(TITLES).map(([name, title]) => ({
      value: name,
      label: `${title} (${name})`,
      disabled: devices.value?.find((device) => device.name === name)?.available === false,
    })),
  ] as Choice<DeviceChoice['device']>[]);

  async function choose(changes: Partial<DeviceChoice>): Promise<void> {
    choice.value = await api.devices.choose(changes);
    if ('cudaFolder' in changes) devices.retry();
  }
</script>

<Page title="Devices" description="What this computer can train on. Marking and timelines always use the processor.">
  {#snippet actions()}
    <Button icon={RefreshCw} disabled={devices.loading} onclick={devices.retry}>Check again</Button>
  {/snippet}

  <Loaded query={devices} waiting="Trying each device…">
    {#snippet children(list)}
      <Card flush>
        <Table label="Devices">
          {#snippet head()}
            <th>Device</th>
            <th>State</th>
            <th>Details</th>
            <th class="number">Matrix products</th>
          {/snippet}
          {#each list as { name, available, detail, gigaflops } (name)}
            <tr>
              <th scope="row">{TITLES[name]} <span class="muted">({name})</span></th>
              <td><Badge tone={available ? 'good' : 'neutral'}>{available ? 'Works' : 'Unavailable'}</Badge></td>
              <td class="name muted">{detail}</td>
              <td class="number">{gigaflops ? `${Number(gigaflops.toPrecision(2))} GFLOP/s` : ''}</td>
            </tr>
          {/each}
        </Table>
      </Card>
    {/snippet}
  </Loaded>

  {#if choice.value}
    <Card title="Training">
      <div class="choice">
        <Select
          label="Train on"
          help="Automatic times a job's first steps on each device, since a small model is often faster on the processor."
          value={choice.value.device}
          {choices}
          onchange={(device) => choose({ device })}
        />
      </div>
    </Card>
    <CudaSteps folder={choice.value.cudaFolder} onchoose={(cudaFolder) => choose({ cudaFolder })} />
  {/if}
</Page>

<style>
  th {
    white-space: nowrap;
  }
  .choice {
    max-width: 26rem;
  }
</style>
