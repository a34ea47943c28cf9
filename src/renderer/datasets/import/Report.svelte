<script lang="ts">
  import type { ReportSummary } from '../../../api/types';
  import { countOf } from '../../../common/wording';
  import Card from '../../components/Card.svelte';
  import Notes from '../../components/Notes.svelte';
  import Stats from '../../components/Stats.svelte';
  import { percent, whole } from '../../shared/format';
  import ChangedRows, { type LineReader } from './ChangedRows.svelte';
  import ColumnList from './ColumnList.svelte';

  let { report, name, lines }: { report: ReportSummary; name: string; lines: LineReader } = $props();

  const stats = $derived.by(() => {
    const { interactions, students, skills, skillSets, items, meanLength, medianLength, correct } = report.counts;
    return [
      { label: 'Interactions', value: whole(interactions), detail: `from ${countOf(report.rowsRead, 'row')}` },
      { label: 'Students', value: whole(students) },
      {
        label: 'Skills',
        value: whole(skills),
        detail: skillSets === skills ? undefined : `in ${countOf(skillSets, 'combination')}`,
      },
      { label: 'Items', value: items > 0 ? whole(items) : 'None' },
      { label: 'Per student', value: whole(meanLength), detail: `on average; median ${whole(medianLength)}` },
      { label: 'Right', value: percent(correct / interactions), detail: countOf(correct, 'interaction') },
    ];
  });
</script>

<Card title="Format: {report.formatTitle}">
  <Stats {stats} />
  {#if report.columns}<ColumnList columns={report.columns} />{/if}
  <Notes notes={report.notes} />
</Card>
<ChangedRows changes={report.changes} {name} {lines} />
