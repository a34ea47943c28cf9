<script lang="ts">
  import { Download } from '@lucide/svelte';
  import { onDestroy } from 'svelte';
  import type { HeatMap, StudentRole } from '../../api/types';
  import Button from '../components/Button.svelte';
  import { api } from '../connection';
  import { percent } from '../shared/format';
  import { saveCsv } from '../shared/save';
  import { StoppableWork } from '../shared/stoppable-work.svelte';
  import { heatMapRows } from './heat-cells';
  import type { MasterySource } from './source';

  interface Props {
    name: string;
    students: MasterySource & { search: string; role?: StudentRole; asOf?: number };
    clockTimes?: boolean;
    total: number;
    skills: string[];
  }

  const props: Props = $props();

  /** Excel opens no more rows than about this. */
  const MOST_CELLS = 1_000_000;
  const PER_REQUEST = { students: 20, skills: 200 };

  const tooMany = $derived(props.total * props.skills.length > MOST_CELLS);
  const saving = new StoppableWork();
  onDestroy(saving.stop);

  async function save(signal: AbortSignal): Promise<void> {
    const { name, students, total, skills, clockTimes } = props;
    const pages: HeatMap[] = [];
    for (let offset = 0; offset < total; offset += PER_REQUEST.students) {
      saving.fraction = offset / total;
      for (let first = 0; first < skills.length; first += PER_REQUEST.skills) {
        const page = { offset, limit: PER_REQUEST.students, skills: skills.slice(first, first + PER_REQUEST.skills) };
        pages.push(await api.mastery.heatMap({ ...students, ...page }));
        signal.throwIfAborted();
      }
    }
    saveCsv(name, heatMapRows(pages, clockTimes));
  }
</script>

<div class="row small">
  {#if saving.fraction !== undefined}
    <span class="muted">{percent(saving.fraction)}</span>
    <Button size="small" variant="quiet" onclick={saving.stop}>Cancel</Button>
  {:else if tooMany}
    <span class="muted">Too many cells for one file. Narrow the search.</span>
  {/if}
  <Button size="small" icon={Download} disabled={tooMany} onclick={() => saving.run(save)}>
    Save all pages as CSV
  </Button>
</div>
