<script lang="ts">
  import Card from '../components/Card.svelte';
  import StoredTable from '../components/StoredTable.svelte';
  import { api } from '../connection';
  import { dateTime, percent, whole } from '../shared/format';
  import { workspace } from '../shared/workspace.svelte';
</script>

<Card title="Your data sets" flush>
  <StoredTable
    label="Your data sets"
    rows={workspace.datasets}
    about={({ formatTitle, createdAt }) => `${formatTitle} · ${dateTime(createdAt)}`}
    figures={{
      Interactions: ({ counts }) => whole(counts.interactions),
      Students: ({ counts }) => whole(counts.students),
      Skills: ({ counts }) => whole(counts.skills),
      Right: ({ counts }) => percent(counts.correct / counts.interactions),
    }}
    opens={({ id }) => ({ screen: 'dataset', id })}
    trains={({ id }) => ({ screen: 'training', datasetId: id })}
    commands={api.datasets}
    consequence="Its interactions are removed from Tracemark. Your original files stay, and so do the runs made from it, with their models and predictions."
  />
</Card>
