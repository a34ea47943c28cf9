<script lang="ts" module>
  import type { ChangeSummary, LineRange, Page } from '../../../api/types';

  export type LineReader = (page: { change: number; offset: number; limit: number }) => Promise<Page<LineRange>>;
</script>

<script lang="ts">
  import { CircleCheck, Download } from '@lucide/svelte';
  import Badge from '../../components/Badge.svelte';
  import Button from '../../components/Button.svelte';
  import Card from '../../components/Card.svelte';
  import Table from '../../components/Table.svelte';
  import { whole } from '../../shared/format';
  import { saveCsv, type CsvRow } from '../../shared/save';
  import LineList from './LineList.svelte';

  let { changes, name, lines }: { changes: ChangeSummary[]; name: string; lines: LineReader } = $props();

  const RANGES_PER_REQUEST = 100_000;
  const ACTIONS = {
    dropped: { label: 'Dropped', tone: 'warning' },
    merged: { label: 'Merged', tone: 'accent' },
    reordered: { label: 'Reordered', tone: 'neutral' },
    converted: { label: 'Converted', tone: 'accent' },
  } as const;

  async function saveAll(): Promise<void> {
    const rows: CsvRow[] = [['file', 'first_line', 'last_line', 'action', 'reason']];
    for (const [change, { file, action, reason, rangeCount }] of changes.entries()) {
      for (let offset = 0; offset < rangeCount; offset += RANGES_PER_REQUEST) {
        const { items } = await lines({ change, offset, limit: RANGES_PER_REQUEST });
        for (const [first, last] of items) rows.push([file, first, last, action, reason]);
      }
    }
    saveCsv(`Changed rows - ${name}`, rows);
  }
</script>

{#if changes.length === 0}
  <Card><p class="row"><span><CircleCheck size={17} /></span>No row is dropped, merged or reordered.</p></Card>
{:else}
  <Card title="Changed rows" description="Lines are counted from the top of each file, the header included." flush>
    {#snippet actions()}<Button size="small" icon={Download} onclick={saveAll}>Save all as CSV</Button>{/snippet}
    <Table label="Changed rows">
      {#snippet head()}<th>Change</th><th class="number">Rows</th><th>Reason</th><th>Lines</th>{/snippet}
      {#each changes as summary, change (summary)}
        <tr>
          <td><Badge tone={ACTIONS[summary.action].tone}>{ACTIONS[summary.action].label}</Badge></td>
          <td class="number">{whole(summary.count)}</td>
          <td>{summary.reason}</td>
          <td class="lines"><LineList {summary} read={(page) => lines({ change, ...page })} /></td>
        </tr>
      {/each}
    </Table>
  </Card>
{/if}

<style>
  span {
    display: flex;
    color: var(--good);
  }
  td {
    vertical-align: baseline;
  }
  .lines {
    width: 40%;
  }
</style>
