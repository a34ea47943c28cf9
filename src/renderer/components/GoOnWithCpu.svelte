<script lang="ts">
  import { Cpu } from '@lucide/svelte';
  import type { Job } from '../../api/types';
  import { api } from '../connection';
  import Button from './Button.svelte';

  let { job }: { job: Job } = $props();
</script>

<Button size="small" icon={Cpu} onclick={() => api.jobs.resume({ id: job.id, device: 'cpu' })}>
  Go on with the CPU
</Button>
