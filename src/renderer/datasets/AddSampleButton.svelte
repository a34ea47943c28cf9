<script lang="ts">
  import { GraduationCap } from '@lucide/svelte';
  import Button from '../components/Button.svelte';
  import { addSample } from './sample-log';
</script>

<Button icon={GraduationCap} onclick={addSample}>Add the sample log</Button>
