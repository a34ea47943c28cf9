<script lang="ts">
  import { Download } from '@lucide/svelte';
  import { onDestroy } from 'svelte';
  import type { HeatMap, StudentRole } from '../../api/types';
  import Button from '../components/Button.svelte';
  import { api } from '../connection';
  import { percent } from '../shared/format';
  import { saveCsv } from '../shared/save';
  import { heatMapRows } from './heat-cells';
  import type { Source } from './source';

  interface Props {
    name: string;
    students: Source & { search: string; role?: StudentRole };
    total: number;
    skills: string[];
  }

  const props: Props = $props();

  /** Excel opens no more rows than about this. */
  const MOST_CELLS = 1_000_000;
  const REQUEST = { students: 20, skills: 200 };

  const tooMany = $derived(props.total * props.skills.length > MOST_CELLS);
  let fraction = $state<number>();
  let stopped = false;

  async function save(): Promise<void> {
    const { name, students, total, skills } = props;
    const pages: HeatMap[] = [];
    stopped = false;
    try {
      for (let offset = 0; offset < total; offset += REQUEST.students) {
        fraction = offset / total;
        for (let first = 0; first < skills.length; first += REQUEST.skills) {
          const some = skills.slice(first, first + REQUEST.skills);
          pages.push(await api.mastery.heatMap({ ...students, offset, limit: REQUEST.students, skills: some }));
          if (stopped) return;
        }
      }
      saveCsv(name, heatMapRows(pages));
    } finally {
      fraction = undefined;
    }
  }

  const stop = (): boolean => (stopped = true);
  onDestroy(stop);
</script>

<div class="row small">
  {#if fraction !== undefined}
    <span class="muted">{percent(fraction)}</span>
    <Button size="small" variant="quiet" onclick={stop}>Cancel</Button>
  {:else if tooMany}
    <span class="muted">Too many cells for one file. Narrow the search.</span>
  {/if}
  <Button size="small" icon={Download} disabled={tooMany} onclick={save}>Save all pages as CSV</Button>
</div>
