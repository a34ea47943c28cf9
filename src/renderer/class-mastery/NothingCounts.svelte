<script lang="ts">
  import { Grid3x3 } from '@lucide/svelte';
  import Button from '../components/Button.svelte';
  import EmptyState from '../components/EmptyState.svelte';
  import { navigate } from '../shared/navigation.svelte';

  let { classId }: { classId: string } = $props();
</script>

<EmptyState
  icon={Grid3x3}
  title="No marks to go on yet"
  text="Give each question a skill, such as “Fractions”, and mark its answers. This page then fills in by itself."
>
  <Button variant="primary" onclick={() => navigate({ screen: 'class', id: classId })}>Go to the assignments</Button>
</EmptyState>
