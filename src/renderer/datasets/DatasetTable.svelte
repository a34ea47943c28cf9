<script lang="ts">
  import Button from '../components/Button.svelte';
  import Card from '../components/Card.svelte';
  import RenameDelete from '../components/RenameDelete.svelte';
  import Scroller from '../components/Scroller.svelte';
  import { api } from '../connection';
  import { dateTime, percent, whole } from '../shared/format';
  import { navigate } from '../shared/navigation.svelte';
  import { workspace } from '../shared/workspace.svelte';
</script>

<Card title="Your data sets" flush>
  <Scroller label="Your data sets">
    <table class="table">
      <thead>
        <tr>
          <th>Name</th>
          <th class="number">Interactions</th>
          <th class="number">Students</th>
          <th class="number">Skills</th>
          <th class="number">Right</th>
          <th><span class="visually-hidden">Actions</span></th>
        </tr>
      </thead>
      <tbody>
        {#each workspace.datasets as dataset (dataset.id)}
          {const { id, name, counts } = $derived(dataset)}
          <tr>
            <th scope="row" class="name">
              <button class="link" onclick={() => navigate({ screen: 'dataset', id })}>{name}</button>
              <p class="muted small">{dataset.formatTitle} · {dateTime(dataset.createdAt)}</p>
            </th>
            <td class="number">{whole(counts.interactions)}</td>
            <td class="number">{whole(counts.students)}</td>
            <td class="number">{whole(counts.skills)}</td>
            <td class="number">{percent(counts.correct / counts.interactions)}</td>
            <td class="actions">
              <Button
                size="small"
                label="Train on {name}"
                onclick={() => navigate({ screen: 'training', datasetId: id })}
              >
                Train
              </Button>
              <RenameDelete
                subject={dataset}
                commands={api.datasets}
                consequence="Its interactions are removed from Tracemark. Your original files stay, and so do the runs made from it, with their models and predictions."
              />
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
  </Scroller>
</Card>
